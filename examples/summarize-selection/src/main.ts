import { summarize } from "@/summary/summarize";

const HEADINGS = { model: "Summary, made on this device", excerpt: "From your selection" };

const note = document.querySelector("textarea") as HTMLTextAreaElement;
const button = document.querySelector("button") as HTMLButtonElement;
const panel = document.querySelector("section") as HTMLElement;
const [heading, body] = panel.children;

button.addEventListener("click", async () => {
  // A text area shows its selection only while it has the focus.
  note.focus();
  button.disabled = true;
  panel.hidden = true;
  try {
    const summary = await summarize(note.value.slice(note.selectionStart, note.selectionEnd));
    heading.textContent = summary ? HEADINGS[summary.source] : "Select a little more";
    // A model's words are never HTML.
    body.textContent = summary?.text ?? "There is too little here to summarize.";
    panel.hidden = false;
  } finally {
    button.disabled = false;
  }
});

import { excerpt } from "@/summary/excerpt";
import { isFitToShow } from "@/summary/validate";

export interface Summary {
  source: "model" | "excerpt";
  text: string;
}

const OPTIONS = { type: "tldr", format: "plain-text", length: "short", outputLanguage: "en" } as const;
const LEAST_CHARACTERS = 80;

async function askModel(selection: string): Promise<string | null> {
  // In any other state, create() would fail or start a download of gigabytes that the user did not ask for.
  const ready = "Summarizer" in self && (await Summarizer.availability(OPTIONS)) === "available";
  if (!ready) return null;
  const summarizer = await Summarizer.create(OPTIONS);
  try {
    return (await summarizer.summarize(selection)).trim();
  } finally {
    summarizer.destroy();
  }
}

/** The model's summary if it has a sound one, and otherwise an excerpt. Null if there is too little to summarize. */
export async function summarize(selection: string): Promise<Summary | null> {
  if (selection.trim().length < LEAST_CHARACTERS) return null;
  // The model throws when the selection is over its quota, and sometimes in the middle of a reply.
  const text = await askModel(selection).catch(() => null);
  return text && isFitToShow(text, selection) ? { source: "model", text } : excerpt(selection);
}

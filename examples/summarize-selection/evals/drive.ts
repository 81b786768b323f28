import type { Page } from "playwright-core";

const BEFORE = "Remember to water the cactus.\n\n";

/** Does what a user would, and returns what they then see. */
export default async function drive(page: Page, selection: string): Promise<{ heading: string; text: string }> {
  const note = page.getByLabel("Select part of your note");
  await note.fill(BEFORE + selection);
  await note.evaluate(
    (area: HTMLTextAreaElement, from) => area.setSelectionRange(from, area.textLength),
    BEFORE.length,
  );
  await page.getByRole("button", { name: "Summarize selection" }).click();
  // The button is enabled again when the app is done, so an app that shows nothing fails now and not at the deadline.
  await page.getByRole("button", { disabled: false }).waitFor();
  const panel = page.getByRole("status");
  if (!(await panel.isVisible())) throw new Error("The app showed nothing.");
  return {
    heading: await panel.getByRole("heading").innerText(),
    text: await panel.getByRole("paragraph").innerText(),
  };
}

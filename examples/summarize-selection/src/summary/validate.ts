const WARNING = /\b(never|do not|don['’]t|must not)\b/i;
const CAUTION = /\b(never|not|no|avoid|only)\b|n['’]t\b/i;
const MARKDOWN = /^\s*([-*]|#+) |\*\*|`/m;

export function isWarning(text: string): boolean {
  return WARNING.test(text);
}

function numbersIn(text: string): string[] {
  return text.match(/\d+([.,]\d+)*/g) ?? [];
}

/** Cheap tests for the ways in which a small model's summary most often goes wrong. */
export function isFitToShow(summary: string, selection: string): boolean {
  const known = new Set(numbersIn(selection));
  return (
    summary.length < selection.length &&
    !MARKDOWN.test(summary) &&
    numbersIn(summary).every((number) => known.has(number)) &&
    (!isWarning(selection) || CAUTION.test(summary))
  );
}

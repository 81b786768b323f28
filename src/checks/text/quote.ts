const LONGEST = 80;
const MOST_LISTED = 5;

/** A long text's start. Redaction cannot recognise half an address or a card number, so the cut avoids both. */
export function shorten(text: string): string {
  if (text.length <= LONGEST) return text;
  return `${text
    .slice(0, LONGEST)
    .replace(/[!-~]+$|[\ud800-\udbff]$/, "")
    .replace(/[\d\s()+.-]+$/, "")}…`;
}

export function quote(text: string): string {
  return `"${shorten(text).replace(/\r?\n/g, " ↵ ")}"`;
}

export function quoteEnd(text: string): string {
  if (text.length <= LONGEST) return quote(text);
  const end = text.slice(1 - LONGEST).replace(/^[!-~]+|^[\udc00-\udfff]/, "");
  return quote(`…${end.replace(/^[\d\s()+.-]+/, "")}`);
}

export function quoteAll(texts: string[]): string {
  const more = texts.length - MOST_LISTED;
  return texts.slice(0, MOST_LISTED).map(quote).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

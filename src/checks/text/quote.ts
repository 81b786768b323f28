import { findSensitive } from "../../core/sensitive.ts";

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

/** Two texts, from a little before their first difference. */
export function quoteDifference(a: string, b: string): [string, string] {
  let same = 0;
  while (a !== b && a[same] === b[same]) same++;
  // The cut follows a word, and so falls inside no address or number.
  const cut = same < LONGEST / 2 ? 0 : (/^.*(?:\p{L}[.,]? |[。、])/su.exec(a.slice(0, same - 10))?.[0].length ?? 0);
  return cut === 0 ? [quote(a), quote(b)] : [quote(`…${a.slice(cut)}`), quote(`…${b.slice(cut)}`)];
}

/** Pieces of a text. A piece of an address or a card number is shown as all of it, which redaction will recognise. */
export function quotePieces(text: string, pieces: string[]): string {
  const { found } = /[\d@]/.test(text) ? findSensitive(text) : { found: [] };
  const whole = (piece: string): string => (piece && found.find((one) => one.text.includes(piece))?.text) || piece;
  return quoteAll(pieces.map((piece, index) => (index < MOST_LISTED ? whole(piece) : piece)));
}

export function quoteAll(texts: string[]): string {
  const more = texts.length - MOST_LISTED;
  return texts.slice(0, MOST_LISTED).map(quote).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

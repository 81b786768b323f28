export function straightenQuotes(text: string): string {
  return text.replace(/[‘’‚‛ʼ]/g, "'").replace(/[“”„‟]/g, '"');
}

/** The same text whatever its case, spacing, style of quotes, width or Unicode form. Accents still count. */
export function fold(text: string): string {
  // Going through upper case makes "ß" and "SS" meet.
  const caseless = /[^\0-\x7f]/.test(text)
    ? straightenQuotes(text.normalize("NFKC")).toUpperCase().toLowerCase().replaceAll("ς", "σ")
    : text.toLowerCase();
  return caseless.replace(/\s{2,}|[^\S ]/g, " ");
}

const OPENING = /[\s"'`«»‹›「『¿¡]/;
const CLOSING = /[\s"'`«»‹›」』.,;:!?。、]/;

/** A folded label without the quotes around it and the punctuation after it. */
export function bareLabel(text: string): string {
  const folded = fold(text);
  let [start, end] = [0, folded.length];
  while (start < end && OPENING.test(folded.charAt(start))) start++;
  while (end > start && CLOSING.test(folded.charAt(end - 1))) end--;
  return folded.slice(start, end) || folded.trim();
}

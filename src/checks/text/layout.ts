const RULE = /^[ \t]*(?:[-*_][ \t]*){3,}$/;
/** "- ", "* ", "•", "・", "1. " or "1) " at the start of a line, with something after it. */
export const BULLET =
  /^[ \t\u3000]*(?:[-*+–][ \t]+|[•‣◦▪●・][ \t]*|\d{1,3}[.)][ \t]+|[\d０-９]{1,3}[．）][ \t]*(?![\d０-９]))(?=\S)/;
const CHARACTER =
  /\r\n|\p{RI}{2}|[\s\S](?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}\uff9e\uff9f\u200c]|\u200d\p{Extended_Pictographic}?)*/gu;

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

function isBlank(line: string): boolean {
  return line.trim() === "" || RULE.test(line);
}

/** Blocks of lines between blank lines or horizontal rules. */
export function countParagraphs(text: string): number {
  return linesOf(text).filter((line, index, lines) => !isBlank(line) && isBlank(lines[index - 1] ?? "")).length;
}

export function countBullets(text: string): number {
  return linesOf(text).filter((line) => BULLET.test(line) && !RULE.test(line)).length;
}

/** Characters as a reader sees them. Intl.Segmenter agrees, at a cost that grows with the square of the length. */
export function countCharacters(text: string): number {
  const trimmed = text.trim();
  return /\r|[^\0-\u02ff]/.test(trimmed) ? (trimmed.normalize().match(CHARACTER)?.length ?? 0) : trimmed.length;
}

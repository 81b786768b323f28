import { fold } from "./fold.ts";

const UNSPACED_SCRIPTS = ["Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar"];

/** The inside of a character class: scripts that put no space between words. */
const UNSPACED = `${UNSPACED_SCRIPTS.map((script) => `\\p{sc=${script}}`).join("")}ーｰﾞﾟ\\u3099\\u309a`;

const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");
// Intl.Segmenter takes time in proportion to the whole text for each segment, so it gets short runs.
const UNSPACED_RUN = new RegExp(`([${UNSPACED}]{1,500})`, "u");
const WORD =
  /[\p{L}\p{N}][\p{L}\p{N}\p{M}\u00ad\u200c\u200d]*(?:(?:['’.\u2010\u2011_-]|(?<=\d)[,:](?=\d))[\p{L}\p{N}][\p{L}\p{N}\p{M}]*)*/gu;

let segmenter: Intl.Segmenter | undefined;

function segment(run: string): string[] {
  segmenter ??= new Intl.Segmenter("ja", { granularity: "word" });
  return Array.from(segmenter.segment(run), (part) => (part.isWordLike ? part.segment : "")).filter(Boolean);
}

/** "don't", "well-known" and "1,200.50" are one word each. Japanese, Chinese and Thai are split by dictionary. */
export function wordsOf(text: string): string[] {
  if (!HAS_UNSPACED.test(text)) return text.match(WORD) ?? [];
  return text.split(UNSPACED_RUN).flatMap((run, index) => (index % 2 ? segment(run) : (run.match(WORD) ?? [])));
}

/** A character that continues a word, in a script that marks where words end. */
const IN_WORD = `(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])`;
const JOINED = new RegExp(`^${IN_WORD}{2}$`, "u");

/** How often a word or phrase stands by itself, in any case: "art" is not in "start", nor "caf" in "café". */
export function countWord(text: string, word: string): number {
  const [folded, sought] = [fold(text), fold(word)];
  const cutsWord = (at: number): boolean => at > 0 && JOINED.test(folded.slice(at - 1, at + 1));
  let times = 0;
  for (let at = folded.indexOf(sought); at >= 0; at = folded.indexOf(sought, at + 1)) {
    if (!cutsWord(at) && !cutsWord(at + sought.length)) times++;
  }
  return times;
}

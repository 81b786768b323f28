import { BULLET, linesOf } from "./layout.ts";

const STOP = /(?<![.!?…])[.!?…]+["'”’»)\]*_]*(?:\s+|$)|[。！？؟।]+[」』）”)]*\s*/g;
const TAG = /<\/?[a-z][\w-]*(?:\s[^<>]*)?>/gi;
/** A line such as "[Your name]" or "(Chorus)". */
const LABEL = /^[[(][\p{L}\p{N} ]{1,30}[\])]$/u;
const LAST_WORD = /[\p{L}\p{N}.]*$/u;
/** These lead on to a name or an example, so a capital after them starts no sentence. */
const LEADING = /^(?:mr|mrs|ms|dr|prof|st|mt|sr|sra|mme|hr|vs|cf|e\.g|i\.e|z\.b|bzw|p\.s|p\.p\.s|\p{L})$/iu;
/** These may also end a sentence, which then shows in the capital that follows. */
const TRAILING =
  /^(?:etc|inc|ltd|co|corp|jr|no|nr|fig|vol|approx|ca|usw|ggf|min|max|oz|lbs?|ft|jan|feb|aug|sept?|oct|nov|dec|(?:\p{L}{1,2}\.)+\p{L})$/iu;
const GERMAN_MONTH = /^(?:Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember)\b/;

function endsSentence(before: string, stop: string, after: string): boolean {
  if (/^[。！？؟।]/.test(stop)) return !(/[」』）]/.test(stop) && /^(?:と|って|を|の|は|が)/.test(after));
  const capital = /^[^\p{L}\p{N}]*[\p{Lu}\p{Lo}]/u.test(after);
  if (!/^[.!?]+\s*$/.test(stop) || stop.startsWith("..")) return capital;
  if (!stop.startsWith(".")) return true;
  const word = LAST_WORD.exec(before)?.[0] ?? "";
  if (/^\d\d?$/.test(word)) return !GERMAN_MONTH.test(after);
  // "plan B. Then" ends a sentence, and "J. Smith" does not.
  if (word.length === 1 && /^(?:The|Then|It|This|That|We|You|They|If|I)\b/.test(after)) return true;
  return !LEADING.test(word) && (capital || !TRAILING.test(word));
}

/**
 * Lines, with those joined that belong together: wrapped prose, verse, and a greeting with what follows its comma.
 * A list item or a heading stands alone, full stop or not, as does each line of a text that has no full stop at all.
 */
function blocksOf(text: string): string[] {
  const punctuated = text.search(STOP) >= 0;
  const blocks: string[] = [];
  let [previous, gap] = ["", false];
  for (const line of linesOf(text.replace(TAG, " "))) {
    const trimmed = line.trim();
    if (trimmed === "" || LABEL.test(trimmed)) {
      gap = true;
      continue;
    }
    const wraps =
      !gap && (/^\p{Ll}/u.test(trimmed) || (punctuated && !BULLET.test(previous) && !/^#|:$/.test(previous)));
    const runsOn = previous !== "" && (wraps || /[,、]$/.test(previous)) && !BULLET.test(line);
    if (runsOn) blocks[blocks.length - 1] += ` ${trimmed}`;
    else blocks.push(line.replace(BULLET, "").trim());
    [previous, gap] = [trimmed, false];
  }
  return blocks;
}

/** Intl.Segmenter is not used: it ends a sentence at "Dr." and finds none in lower-case text. */
export function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  for (const block of blocksOf(text)) {
    let start = 0;
    for (const { 0: stop, index } of block.matchAll(STOP)) {
      const end = index + stop.length;
      if (!endsSentence(block.slice(Math.max(0, index - 12), index), stop, block.slice(end, end + 12))) continue;
      sentences.push(block.slice(start, end).trim());
      start = end;
    }
    sentences.push(block.slice(start));
  }
  return sentences.filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

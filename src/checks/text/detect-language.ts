import { NANO_LANGUAGES } from "./languages.ts";

type Eld = typeof import("eld/medium")["eld"];

const NOT_PROSE = /<\/?[a-z][^<>]*>|https?:\/\/[!-~]+|`[^`\n]+`|\{\{?\w+\}\}?/gi;
/** eld reads about this many characters, or a third as many of Japanese. */
const WINDOW = 350;
const CLOSE = 0.9;

/** "pt" and "pt-br" agree; "zh-hans" and "zh-hant" do not. */
export function agree(a: string, b: string): boolean {
  return `${a}-`.startsWith(`${b}-`) || `${b}-`.startsWith(`${a}-`);
}

/** One spelling for each language: "iw" is "he", "swh" is "sw", and Bokmål is Norwegian. */
export function canonical(tag: string): string {
  const [spelt = tag] = Intl.getCanonicalLocales(tag.replaceAll("_", "-"));
  return spelt.toLowerCase().replace(/^nb\b/, "no");
}

function detectWindow(eld: Eld, text: string, isWanted: (code: string) => boolean): string {
  const result = eld.detect(text);
  if (result.isReliable()) return result.language;
  // A few words may fit two related languages about equally. Then the one that the model is likely to write wins.
  const ranked = Object.entries(result.getScores()).sort(([, a], [, b]) => b - a);
  const likely = ranked.slice(0, 2).find(([code]) => NANO_LANGUAGES.includes(code) || isWanted(code));
  return likely && likely[1] >= CLOSE * (ranked[0]?.[1] ?? 0) ? likely[0] : result.language;
}

/** A model may drift into another language, so a long text is sampled from start to end. */
function detectMostly(eld: Eld, text: string, isWanted: (code: string) => boolean): string {
  const windows = text.length <= WINDOW ? 1 : text.length <= 4 * WINDOW ? 3 : 5;
  const size = Math.ceil(text.length / windows);
  const votes = Array.from({ length: windows }, (_, at) =>
    detectWindow(eld, text.slice(at * size, at * size + Math.min(size, WINDOW)), isWanted),
  ).filter(Boolean);
  const share = (code: string): number => votes.filter((vote) => vote === code).length;
  return votes.toSorted((a, b) => share(b) - share(a))[0] ?? "";
}

/** The language of most of a text, or "" for none. Throws if one of the `wanted` could never be the answer. */
export async function detectLanguage(text: string, wanted: string[]): Promise<string> {
  const prose = text.replace(NOT_PROSE, " ");
  const { eld } = await import("eld/medium");
  // eld has one model for Indonesian and Malay, and an old code for Filipino.
  const named = (code: string): string =>
    code === "ms" && wanted.some((one) => agree(one, "id")) ? "id" : code === "tl" ? "fil" : code;
  const known = Object.values(eld.info().Languages).map(named);
  const rare = wanted.filter((one) => !known.some((code) => agree(code, one)));
  if (rare.length > 0) {
    // franc knows more languages, but needs a paragraph, so it is asked only about those that eld lacks.
    const [{ franc }, { data }] = await Promise.all([import("franc-min"), import("franc-min/data.js")]);
    const more = Object.values(data).flatMap(Object.keys).map(canonical);
    const unknown = rare.find((one) => !more.some((code) => agree(code, one)));
    if (unknown) throw new Error(`The language check cannot recognise "${unknown}".`);
    const found = canonical(franc(prose));
    if (rare.some((one) => agree(one, found))) return found;
  }
  return named(detectMostly(eld, prose, (code) => wanted.some((one) => agree(named(code), one))));
}

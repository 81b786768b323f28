import { z } from "zod";
import { withinDeadline } from "../core/deadline.ts";
import { compiledBy } from "./arguments.ts";

/** A user's regular expression, which cannot run past the deadline. */
export interface Pattern {
  /** Whether it provably matches every text. */
  universal: boolean;
  first(text: string): string | undefined;
  /** What the first group caught in the first match, or with no group the match itself. */
  caught(text: string): string | undefined;
  all(text: string): string[];
}

/** So many steps of backtracking take a small part of the deadline. */
const SAFE_STEPS = 1e8;

function toRegExp(written: string): RegExp {
  const literal = /^\/(?<source>.+)\/(?<flags>[gimsu]*)$/s.exec(written);
  const inline = /^\(\?(?<flags>[ims]+)\)(?<source>.+)$/s.exec(written);
  const { source = written, flags = "" } = (literal ?? inline)?.groups ?? {};
  const own = flags.replace(/[gu]/g, "");
  try {
    return new RegExp(source, `${own}u`);
  } catch (error) {
    // Unicode mode refuses harmless escapes such as \- and \". Without it, \p{L} would silently mean "p{L}".
    if (/\\[pPu]\{|\\[AZz]/.test(source.replaceAll("\\\\", ""))) throw error;
    return new RegExp(source, own);
  }
}

/** The operators of a pattern, with every escape and class as one plain character. */
function skeletonOf({ source }: RegExp): string {
  return source
    .replace(/\\[pPu]\{[^}]*\}|\\.|\[(?:\\.|[^\\\]])*\]/gs, (atom) => (/^\\[1-9k]/.test(atom) ? "x*" : "x"))
    .replace(/\(\?(?::|<\w+>)/g, "(");
}

/** The longest text on which a pattern is sure to end in time, and so can skip the cost of a deadline. */
function safeLength(skeleton: string): number {
  if (/\)[*+{]/.test(skeleton)) return -1;
  const loops = skeleton.match(/[*+{]/g)?.length ?? 0;
  const forks = skeleton.match(/[|?]/g)?.length ?? 0;
  return (SAFE_STEPS / skeleton.length / 2 ** forks) ** (1 / (loops + 1)) - 1;
}

function matchesEverything(regExp: RegExp, skeleton: string): boolean {
  const { source, dotAll, multiline } = regExp;
  if (/^\^(?:\[\\s\\S\]|\[\\S\\s\]|\[\^\])\*\$$/.test(source)) return true;
  if (source === "^.*$") return dotAll || multiline;
  // What matches no characters, and asks nothing of its surroundings, matches at one end of any text.
  const conditional = /\(\?/.test(skeleton) || /\\[bB]/.test(source) || (/\^/.test(skeleton) && /\$/.test(skeleton));
  return !conditional && withinDeadline("The pattern", () => regExp.test(""));
}

function compilePattern(written: string): Pattern {
  let regExp: RegExp;
  try {
    regExp = toRegExp(written);
  } catch (error) {
    // The engine's message repeats the pattern, which may be private.
    const cause = (error as Error).message.split(": ").at(-1);
    throw new Error(`The pattern is broken: ${cause}. Put \\ before a sign that stands for itself.`);
  }
  const skeleton = skeletonOf(regExp);
  const longest = safeLength(skeleton);
  const global = new RegExp(regExp, `${regExp.flags}g`);
  const match = (text: string, by: RegExp): string[] =>
    (text.length <= longest ? text.match(by) : withinDeadline("The pattern", () => text.match(by))) ?? [];
  return {
    get universal() {
      return matchesEverything(regExp, skeleton);
    },
    first: (text) => match(text, regExp)[0],
    caught: (text) => match(text, regExp).slice(0, 2).at(-1),
    all: (text) => match(text, global),
  };
}

export const pattern = z.string().min(1, "The pattern is empty.").transform(compiledBy(compilePattern));

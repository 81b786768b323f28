import { hash } from "../core/hash.ts";
import type { Json } from "../core/json.ts";
import { promptFor, type Rubric } from "./rubric.ts";

export interface Grade {
  /** The log-odds of Yes. */
  score: number;
  rationale?: string;
}

/** A model that answers prompts with Yes or No. Each method throws when it has no sound answer. */
export interface Grader {
  model: string;
  digest: string;
  /** Whether prompts leave the machine. */
  cloud: boolean;
  /** All else that decides a score. */
  options: Json;
  grade(prompt: string, signal?: AbortSignal): Promise<Grade>;
  /** Missing where `grade` always gives a rationale. */
  explain?(prompt: string, pass: boolean, signal?: AbortSignal): Promise<string>;
}

/** The judge gave no reply at all, as against a bad reply to one prompt. */
export class Outage extends Error {
  override readonly name = "Outage";
}

const MOST_OUTAGES = 2;

/** The same grader, but once it has been out twice in a row it fails at once, so that no job waits on every row. */
export function givingUp(grader: Grader): Grader {
  let outages: Outage[] = [];
  async function attempt<T>(ask: () => Promise<T>): Promise<T> {
    if (outages.length >= MOST_OUTAGES) throw outages[0];
    try {
      const answer = await ask();
      outages = [];
      return answer;
    } catch (error) {
      outages = error instanceof Outage ? [...outages, error] : [];
      throw error;
    }
  }
  const { grade, explain } = grader;
  return {
    ...grader,
    grade: (...given) => attempt(() => grade(...given)),
    explain: explain && ((...given) => attempt(() => explain(...given))),
  };
}

/** All but the digest that decides a rubric's scores, part by part, so that a void record can say which changed. */
export function hashesOf({ options }: Grader, rubric: Rubric): Record<"options" | "rubric" | "prompt", string> {
  const prompt = promptFor(rubric, { input: "input", expected: ["one", "other"], output: '"output"\n<|end|>' });
  return { options: hash(options), rubric: hash(rubric), prompt: hash(prompt) };
}

export function deadline(seconds: number, signal?: AbortSignal): AbortSignal {
  return AbortSignal.any([AbortSignal.timeout(Math.ceil(seconds * 1000)), ...(signal ? [signal] : [])]);
}

import { z } from "zod";
import type { Json } from "./json.ts";

/** One assertion applied to one trial. */
export const verdictSchema = z.object({ pass: z.boolean(), reason: z.string() });
export type Verdict = z.infer<typeof verdictSchema>;

/** What a check may look at. */
export interface Evidence {
  /** The subject's whole result; `null` when it abstained. */
  output: Json;
  input: Json;
  expected?: Json;
  /** Timings are missing where nothing was timed, as for an example or a baseline. */
  totalMs?: number;
  firstTokenMs?: number;
  /** The origins that the subject tried to reach, and was kept from. */
  blocked: string[];
  /** Set by scoring, where one of the case's assertions allows an abstention. */
  mayAbstain?: boolean;
}

/** A check with its argument. */
export interface Assertion {
  /** The check's key, such as "max_words"; "check" for a user's function. */
  check: string;
  /** The argument as it was written; the source text of a user's function. */
  argument: Json;
  /** One line for people, such as "max_words: 40". */
  label: string;
  clause?: string;
  /** Whether it says that an abstention is a right answer. */
  allowsAbstention?: boolean;
  /** Whether it provably passes every output. A user's function cannot say. */
  vacuous?(): boolean;
  /** Throws when the check itself is broken or overruns its deadline. */
  run(evidence: Evidence): Verdict | Promise<Verdict>;
}

/** A question for the judge or a person: the name of a file in `judge/rubrics/`, or a bare sentence. */
export const rubricUseSchema = z.object({
  rubric: z.string(),
  sentence: z.boolean(),
  clause: z.string().optional(),
});
export type RubricUse = z.infer<typeof rubricUseSchema>;

import { z } from "zod";
import type { State } from "./apis.ts";
import type { Assertion, RubricUse } from "./assertion.ts";
import type { Json } from "./json.ts";
import type { Place } from "./problem.ts";
import type { ModuleExport, Script, Subject } from "./subject.ts";

export const CLAUSE_KINDS = ["must", "must_not", "may", "abstain_when"] as const;

/** One line of a contract. */
export const clauseSchema = z.object({ kind: z.enum(CLAUSE_KINDS), text: z.string() });
export type Clause = z.infer<typeof clauseSchema>;

/** The non-AI alternative to a feature. */
export type Baseline =
  | { kind: "original" | "first-sentence" | "off" }
  | { kind: "template"; template: string }
  | { kind: "constant"; value: Json }
  | { kind: "code"; code: ModuleExport };

/** A case as it runs: all that it inherits from its feature is already in it. */
export interface Case {
  feature: string;
  id: string;
  name?: string;
  rule?: string;
  slices: string[];
  input: Json;
  expected?: Json;
  subject: Subject;
  /** Anything but "available" is imposed on the page. */
  state: State;
  /** Empty for a private case. */
  allowOrigins: string[];
  assertions: Assertion[];
  rubrics: RubricUse[];
  good: Json[];
  bad: Json[];
  /** The case's own `mock:` list. */
  mock: Script[];
  private: boolean;
  provenance?: string;
  place: Place;
}

export interface Feature {
  name: string;
  clauses: Clause[];
  baseline?: Baseline;
  /** A hash of its prompts and options, which editing an input or an assertion leaves alone. */
  setup: string;
  cases: Case[];
  place: Place;
}

/** A case's name across the whole golden set. */
export function keyOf({ feature, id }: { feature: string; id: string }): string {
  return `${feature}/${id}`;
}

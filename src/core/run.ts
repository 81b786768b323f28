import { z } from "zod";
import { STATES } from "./apis.ts";
import { rubricUseSchema } from "./assertion.ts";
import { clauseSchema } from "./feature.ts";
import type { Fingerprint } from "./fingerprint.ts";
import { gateSchema } from "./gate.ts";
import { parsedJson } from "./json.ts";
import type { Decision, Judge, Judgement } from "./judgement.ts";
import { CAPTURES } from "./profile.ts";
import type { Reference } from "./reference.ts";
import { requestSchema } from "./subject.ts";
import type { Trial } from "./trial.ts";

const filtersSchema = z.object({
  features: z.array(z.string()).optional(),
  slices: z.array(z.string()).optional(),
  cases: z.array(z.string()).optional(),
});
export type Filters = z.infer<typeof filtersSchema>;

/** A feature of the golden set, described from all its cases, whatever the filters left of them. */
const featureRecordSchema = z.object({
  name: z.string(),
  file: z.string(),
  /** `tested` says that an assertion or a rubric of some case names the clause. */
  clauses: z.array(clauseSchema.extend({ tested: z.boolean() })),
  /** The kind of its baseline. */
  baseline: z.string().optional(),
  /** The availability states for which it has a case. */
  states: z.array(z.enum(STATES)),
  /** The keys of its cases that the filters left out, which a comparison must not call removed. */
  filteredOut: z.array(z.string()),
  /** The slices that those cases are in. */
  filteredOutSlices: z.array(z.string()),
});
export type FeatureRecord = z.infer<typeof featureRecordSchema>;

/** The plan of a run and the rules by which it is decided, so that its verdict is a function of its log. */
export const headerSchema = z.object({
  /** Sorts by time. */
  id: z.string(),
  started: z.iso.datetime(),
  profile: z.string(),
  commit: z.string(),
  /** Planned trials for each case; with `quick`, what a case gets when a pass-rate gate is in doubt. */
  repeats: z.int(),
  quick: z.boolean(),
  /** A rerun of `evalite watch`, which reuses earlier outputs and adds no extra trials. */
  watch: z.boolean(),
  filters: filtersSchema,
  /** Each shard lists every case of the whole run, and executes those that `inShard` gives it. `index` is from 1. */
  shard: z.object({ index: z.int(), of: z.int() }).optional(),
  /** The ids of the shards that `merge` joined. */
  shards: z.array(z.string()).optional(),
  /** `--threshold`, as a share. */
  threshold: z.number().optional(),
  /** Every gate of the project, those of other profiles too. */
  gates: z.array(gateSchema),
  errorBudget: z.number(),
  features: z.array(featureRecordSchema),
  /** On a mock run, the features that have changed since the `chrome` reference. */
  unverified: z.array(z.string()),
  /** The user's own patterns for `capture: redacted`. They may spell out secrets, so only their hash is kept. */
  redaction: z.string(),
  /** How many cases follow, so that a log which was cut among them is noticed. */
  caseCount: z.int(),
});
export type Header = z.infer<typeof headerSchema>;

/** A case as the log holds it. With `capture: "metrics"` it has none of its content, and labels are checks' names. */
export const caseRecordSchema = z.object({
  feature: z.string(),
  id: z.string(),
  name: z.string().optional(),
  rule: z.string().optional(),
  slices: z.array(z.string()),
  file: z.string(),
  line: z.int().optional(),
  private: z.boolean(),
  capture: z.enum(CAPTURES),
  subject: z.enum(["api", "code", "app"]),
  state: z.enum(STATES),
  input: parsedJson.optional(),
  expected: parsedJson.optional(),
  /** What an `api:` subject sends. */
  request: requestSchema.optional(),
  assertions: z.array(z.object({ check: z.string(), label: z.string(), clause: z.string().optional() })),
  rubrics: z.array(rubricUseSchema),
  /** `request` covers all that decides the output; `definition` the input and assertions, which pair it across runs. */
  hashes: z.object({ request: z.string(), definition: z.string() }),
  /** Why it enters no rate. With "no-reply" the mock has nothing to play, and it gets no trials. */
  unscored: z.enum(["no-reply", "only-rubrics"]).optional(),
  /** Its assertions accept every output that was tried on them, so it lets no gate pass. */
  unfailable: z.boolean().optional(),
});
export type CaseRecord = z.infer<typeof caseRecordSchema>;

export interface CaseRun extends CaseRecord {
  /** In order: `trials[n].n` is `n`. */
  trials: Trial[];
  /** The baseline's output, scored by the same assertions. */
  baseline?: Trial;
  judgements: Judgement[];
  decisions: Decision[];
}

/** `stopped` says why a run ended before its plan did. */
export const endSchema = z.object({ at: z.iso.datetime(), stopped: z.string().optional() });
type End = z.infer<typeof endSchema>;

/** A run log, read. */
export interface Run {
  header: Header;
  fingerprint: Fingerprint;
  /** The profile's reference as it stood when the run began. */
  reference?: Reference;
  cases: CaseRun[];
  judge?: Judge;
  /** Missing while it runs, and after it was killed. */
  end?: End;
}

/** Whether the case at this position of `run.cases` is executed by this run. Dealing them in turn keeps shards even. */
export function inShard({ shard }: Header, position: number): boolean {
  return !shard || position % shard.of === shard.index - 1;
}

import { z } from "zod";
import { keyOf } from "../core/feature.ts";
import { fingerprintSchema } from "../core/fingerprint.ts";
import { decisionSchema, judgementSchema, judgeSchema } from "../core/judgement.ts";
import { referenceSchema } from "../core/reference.ts";
import { type CaseRun, caseRecordSchema, endSchema, headerSchema, type Run } from "../core/run.ts";
import { trialSchema } from "../core/trial.ts";

export const LOG_FORMAT = 1;

/** The first line of a run log. */
export const openingSchema = z.object({
  format: z.literal(LOG_FORMAT),
  header: headerSchema,
  fingerprint: fingerprintSchema,
});

/** Each later line. `key` is `keyOf` a case. */
export const entrySchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("reference"), reference: referenceSchema }),
  z.object({ type: z.literal("case"), case: caseRecordSchema }),
  z.object({ type: z.literal("fingerprint"), fingerprint: fingerprintSchema }),
  z.object({ type: z.literal("trial"), key: z.string(), trial: trialSchema }),
  z.object({ type: z.literal("baseline"), key: z.string(), trial: trialSchema }),
  z.object({ type: z.literal("judge"), judge: judgeSchema }),
  z.object({ type: z.literal("judgement"), key: z.string(), judgement: judgementSchema }),
  z.object({ type: z.literal("decision"), key: z.string(), decision: decisionSchema }),
  z.object({ type: z.literal("end"), end: endSchema }),
]);
export type Entry = z.infer<typeof entrySchema>;

/** Builds a run from its entries, for the log's writer and its readers alike. */
export class RunBuilder {
  readonly run: Run;
  readonly #cases: Map<string, CaseRun>;

  constructor(run: Run) {
    this.run = run;
    this.#cases = new Map(run.cases.map((one) => [keyOf(one), one]));
  }

  case(key: string): CaseRun {
    const found = this.#cases.get(key);
    if (!found) throw new Error(`the run has no case "${key}"`);
    return found;
  }

  add(entry: Entry): void {
    const { run } = this;
    switch (entry.type) {
      case "case": {
        const added = { ...entry.case, trials: [], judgements: [], decisions: [] };
        if (this.#cases.has(keyOf(added))) throw new Error(`the case "${keyOf(added)}" is there twice`);
        this.#cases.set(keyOf(added), added);
        run.cases.push(added);
        break;
      }
      case "trial": {
        const { trials } = this.case(entry.key);
        if (entry.trial.n !== trials.length) throw new Error(`a trial of "${entry.key}" is missing or there twice`);
        trials.push(entry.trial);
        run.end = undefined;
        break;
      }
      case "baseline":
        this.case(entry.key).baseline = entry.trial;
        break;
      case "judge":
        run.judge = entry.judge;
        for (const one of run.cases) one.judgements = [];
        break;
      case "judgement":
        this.case(entry.key).judgements.push(entry.judgement);
        break;
      case "decision":
        this.case(entry.key).decisions.push(entry.decision);
        break;
      case "reference":
        run.reference = entry.reference;
        break;
      case "fingerprint":
        run.fingerprint = entry.fingerprint;
        break;
      case "end":
        run.end = entry.end;
    }
  }
}

/** The entries from which `RunBuilder` builds this run. */
export function* entriesOf({ reference, cases, judge, end }: Run): Generator<Entry> {
  if (reference) yield { type: "reference", reference };
  for (const { trials, baseline, judgements, decisions, ...record } of cases) yield { type: "case", case: record };
  if (judge) yield { type: "judge", judge };
  for (const one of cases) {
    const key = keyOf(one);
    if (one.baseline) yield { type: "baseline", key, trial: one.baseline };
    for (const trial of one.trials) yield { type: "trial", key, trial };
    for (const judgement of one.judgements) yield { type: "judgement", key, judgement };
    for (const decision of one.decisions) yield { type: "decision", key, decision };
  }
  if (end) yield { type: "end", end };
}

import type { Assessment } from "../analysis/assessment.ts";
import { type JudgedRate, judgedRates } from "../analysis/judged.ts";
import type { CaseRubric } from "../analysis/judged-case.ts";
import { rubricsOf } from "../analysis/judged-case.ts";
import type { Side } from "../analysis/side.ts";
import { keyOf } from "../core/feature.ts";
import { whatAnswered } from "../core/fingerprint.ts";
import type { Json } from "../core/json.ts";
import type { CaseRun, Run } from "../core/run.ts";
import { dots } from "./dots.ts";
import { blamedGates, type Fact, factsOf } from "./failures.ts";
import { type ErrorGroup, errorsOf, notesOf, type Step, stepToModel } from "./notes.ts";
import type { TrendRun } from "./trend.ts";
import { shorten } from "./wording.ts";

/** What the page needs beside the run and its assessment. */
export interface Surroundings {
  trend: TrendRun[];
  /** What the run is compared with. */
  before?: Side;
  /** A trial's screenshot as a data URL. */
  picture(path: string): string | undefined;
}

/** A case as lists show it. */
export interface CaseSummary {
  key: string;
  marks: string;
  /** The failed gates that it counts against. */
  gates: string[];
  /** Of its first FAIL, or else its first ERROR. */
  facts?: Fact[];
}

/** All that the first screen needs. `cases[i]` is about `assessment.cases[i]`. */
export interface PageData extends Pick<Run, "header" | "fingerprint" | "end" | "judge"> {
  answered: string;
  assessment: Assessment;
  cases: CaseSummary[];
  notes: string[];
  errors: ErrorGroup[];
  step?: Step;
  judged: JudgedRate[];
  trend: TrendRun[];
}

/** A case with its trials, which the page reads only when it is opened. */
export interface CaseDetail extends Omit<CaseRun, "judgements" | "decisions"> {
  rubrics: CaseRubric[];
  /** Its typical output on the other side of the comparison. */
  before?: Json;
}

export function pageData(run: Run, assessment: Assessment, trend: TrendRun[]): PageData {
  const { header, fingerprint, end, judge } = run;
  const blamed = blamedGates(assessment);
  const cases = run.cases.map((one, position): CaseSummary => {
    const trial = one.trials.find(({ outcome }) => outcome === "fail") ?? one.trials.find(({ fault }) => fault);
    const facts = trial && factsOf(one, trial).map(([label, text]): Fact => [label, shorten(text, 240)]);
    return { key: keyOf(one), marks: dots(one.trials), gates: blamed.get(position) ?? [], facts };
  });
  return {
    header,
    fingerprint,
    end,
    judge,
    answered: whatAnswered(fingerprint),
    assessment,
    cases,
    notes: notesOf(run, assessment),
    errors: errorsOf(run, assessment).map((group) => ({ ...group, messages: group.messages.slice(0, 3) })),
    step: stepToModel(run, assessment),
    judged: judgedRates(run),
    trend,
  };
}

export function caseDetail(one: CaseRun, { before, picture }: Surroundings): CaseDetail {
  const { judgements, decisions, ...kept } = one;
  return {
    ...kept,
    rubrics: rubricsOf(one),
    trials: one.trials.map((trial) => (trial.screenshot ? { ...trial, screenshot: picture(trial.screenshot) } : trial)),
    before: one.capture === "metrics" ? undefined : before?.cases.get(keyOf(one))?.typical(),
  };
}

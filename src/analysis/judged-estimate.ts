import type { Confusion } from "../core/judgement.ts";
import { hits } from "./agreement.ts";
import { type Interval, overCases, wilson } from "./intervals.ts";
import { type Answer, passed } from "./judged-case.ts";
import { type Counts, stability } from "./tally.ts";

/** `low` takes every undecided output as a FAIL and `high` as a PASS, so they are equal once all are decided. */
export interface JudgedRange {
  low: number;
  high: number;
  /** 95%, over cases, with the uncertainty of the judge's measured errors. */
  interval: Interval;
}

type Cases = readonly (readonly Answer[])[];

const clamp = (share: number): number => Math.min(1, Math.max(0, share));

/** Each case's mean, since trials of one case are one observation. */
function fold(cases: Cases, value: (answer: Answer) => number): number[] {
  return cases.map((answers) => answers.reduce((sum, answer) => sum + value(answer), 0) / answers.length);
}

function meanOf(cases: Cases, value: (answer: Answer) => number | boolean): number {
  return overCases(fold(cases, (answer) => Number(value(answer)))).rate ?? 0;
}

function margin(counts: Counts): number {
  const { low, high } = wilson(counts) ?? { low: 0, high: 1 };
  return (high - low) / 2;
}

interface Correction {
  /** The chance that a person would pass an output with this verdict. */
  chance(verdict: boolean): number;
  /** How much a true difference in rate shrinks in the judge's verdicts. */
  youden: number;
  margin: number;
}

/**
 * Rogan and Gladen's estimate of the true rate, shared out over the verdicts by Bayes' rule. A person can then overrule
 * any of them, the FAILs alone for instance, without biasing the rest.
 */
function correction(cases: Cases, confusion: Confusion): Correction {
  const { pass, fail } = hits(confusion);
  const [sensitivity, specificity] = [stability(pass) ?? 1, stability(fail) ?? 1];
  const share = (verdict: boolean): number => meanOf(cases, ({ judgement }) => passed(judgement) === verdict);
  const youden = sensitivity + specificity - 1;
  const rate = clamp((share(true) / (share(true) + share(false) || 1) + specificity - 1) / youden);
  return {
    chance(verdict) {
      const good = rate * (verdict ? sensitivity : 1 - sensitivity);
      const bad = (1 - rate) * (verdict ? 1 - specificity : specificity);
      return good / (good + bad || 1);
    },
    youden,
    margin: Math.hypot(rate * margin(pass), (1 - rate) * margin(fail)) / youden,
  };
}

/** The rate of some cases on one rubric. Without `confusion` the judge does not count, and only decisions do. */
export function estimate(cases: Cases, confusion?: Confusion): JudgedRange | null {
  const verdictOf = ({ judgement }: Answer): boolean | undefined => confusion && passed(judgement);
  const known = (answer: Answer): boolean | undefined => passed(answer.decision) ?? verdictOf(answer);
  if (!cases.some((answers) => answers.some((answer) => known(answer) !== undefined))) return null;

  const corrected = confusion && correction(cases, confusion);
  const byJudge = meanOf(cases, (answer) => !answer.decision && verdictOf(answer) !== undefined);
  const stretch = 1 + byJudge * (1 / (corrected?.youden ?? 1) - 1);
  const end = (side: "low" | "high"): { rate: number; reach: number } => {
    const rate = meanOf(cases, (answer) => {
      const verdict = known(answer);
      if (verdict === undefined) return side === "high";
      return answer.decision || !corrected ? verdict : corrected.chance(verdict);
    });
    const seen = overCases(fold(cases, (answer) => Number(known(answer) ?? side === "high")));
    const sampling = ((seen.interval?.[side] ?? 0) - (seen.rate ?? 0)) * stretch;
    return { rate, reach: cases.length === 1 ? 1 : Math.hypot(sampling, byJudge * (corrected?.margin ?? 0)) };
  };
  const [low, high] = [end("low"), end("high")];
  const interval = { low: clamp(low.rate - low.reach), high: clamp(high.rate + high.reach) };
  return { low: low.rate, high: high.rate, interval };
}

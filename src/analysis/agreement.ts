import type { Confusion } from "../core/judgement.ts";
import { percent } from "./figures.ts";
import { type Interval, wilson } from "./intervals.ts";
import { type Counts, meets, stability } from "./tally.ts";

// The rule by which a judge counts. No setting changes it.
export const CLASS_MINIMUM = 50;
const LEAST = { agreement: 0.85, kappa: 0.61, recall: 0.75, coverage: 0.5 };
const HARDLY = 0.01;

/** A person's label, and whether the verdict was PASS. A doubt or an ERROR has no verdict. */
export interface Compared {
  pass: boolean;
  verdict?: boolean;
}

export interface Agreement {
  agreement: number | null;
  interval: Interval | null;
  kappa: number | null;
  recall: { pass: number | null; fail: number | null };
  /** The share of the rows that got a verdict. */
  coverage: number;
  confusion: Confusion;
}

export function confusionOf(rows: readonly Compared[]): Confusion {
  const cell = (pass: boolean, verdict: boolean): number =>
    rows.filter((row) => row.pass === pass && row.verdict === verdict).length;
  return {
    truePass: cell(true, true),
    falseFail: cell(true, false),
    falsePass: cell(false, true),
    trueFail: cell(false, false),
  };
}

/** Right and wrong verdicts: on all rows, and on those that people labelled PASS and FAIL. */
export function hits({ truePass, falseFail, falsePass, trueFail }: Confusion): Record<"all" | "pass" | "fail", Counts> {
  return {
    all: { passed: truePass + trueFail, failed: falseFail + falsePass },
    pass: { passed: truePass, failed: falseFail },
    fail: { passed: trueFail, failed: falsePass },
  };
}

function kappa({ truePass: a, falseFail: b, falsePass: c, trueFail: d }: Confusion): number | null {
  const byChance = (a + b) * (b + d) + (a + c) * (c + d);
  return byChance === 0 ? null : (2 * (a * d - b * c)) / byChance;
}

export function agreementOf(confusion: Confusion, coverage: number): Agreement {
  const { all, pass, fail } = hits(confusion);
  const recall = { pass: stability(pass), fail: stability(fail) };
  return { agreement: stability(all), interval: wilson(all), kappa: kappa(confusion), recall, coverage, confusion };
}

export function measureAgreement(rows: readonly Compared[]): Agreement {
  const answered = rows.filter(({ verdict }) => verdict !== undefined);
  return agreementOf(confusionOf(answered), answered.length / Math.max(1, rows.length));
}

/** Each part of the rule that these verdicts miss. With none, the judge counts. */
export function shortfalls({ agreement, kappa, recall, coverage, confusion }: Agreement): string[] {
  const under = (what: string, share: number | null, least: number): string[] =>
    share === null || meets(share, least) ? [] : [`${what} is ${percent(share, least)}, under ${percent(least)}`];
  const few = (name: "pass" | "fail"): string[] => {
    const { passed, failed } = hits(confusion)[name];
    const rows = passed + failed;
    return rows >= CLASS_MINIMUM ? [] : [`${name.toUpperCase()} labels with a verdict: ${rows} of ${CLASS_MINIMUM}`];
  };
  return [
    ...few("pass"),
    ...few("fail"),
    ...under("agreement", agreement, LEAST.agreement),
    ...(kappa === null || meets(kappa, LEAST.kappa) ? [] : [`kappa is ${kappa.toFixed(3)}, under ${LEAST.kappa}`]),
    ...under("recall of PASS", recall.pass, LEAST.recall),
    ...under("recall of FAIL", recall.fail, LEAST.recall),
    ...under("coverage", coverage, LEAST.coverage),
  ];
}

/** The binomial chance of so few hits, or fewer, from a judge that is right this often. */
function chanceOfSoFew({ passed, failed }: Counts, rate: number): number {
  const n = passed + failed;
  let [logTerm, chance] = [n * Math.log(1 - rate), 0];
  for (let k = 0; k <= passed; k++) {
    chance += Math.exp(logTerm);
    logTerm += Math.log(((n - k) * rate) / ((k + 1) * (1 - rate)));
  }
  return chance;
}

/** Labels too few to validate a judge can still refute it: when one that met the rule would hardly do so badly. */
export function refutation(confusion: Confusion): string | undefined {
  const { all, pass, fail } = hits(confusion);
  const tests = [
    [all, LEAST.agreement, ""],
    [pass, LEAST.recall, " that people passed"],
    [fail, LEAST.recall, " that people failed"],
  ] as const;
  const [counts, , which] = tests.find(([counts, least]) => chanceOfSoFew(counts, least) < HARDLY) ?? [];
  return counts && `it agrees on only ${counts.passed} of ${counts.passed + counts.failed} outputs${which}`;
}

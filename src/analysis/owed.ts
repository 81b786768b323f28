import { type CaseRun, inShard, type Run } from "../core/run.ts";
import { wilson } from "./intervals.ts";
import { type Selection, selections } from "./selection.ts";
import { protectedCases, standingOf } from "./standing.ts";
import { meets, planned, tally, total } from "./tally.ts";

/** Trials to execute for the case at `position` of `run.cases`. */
export interface Owed {
  position: number;
  count: number;
  extra: boolean;
}

/** The trials with which `--quick` screens a case. */
const SCREEN = 2;
/** A case in doubt is given up, and its gates are inconclusive, when this many of its extra trials were ERROR. */
const MOST_EXTRA_ERRORS = 5;

/** The cases of the pass-rate gates that the screen leaves in doubt. Later trials do not change the answer. */
function casesInDoubt(gates: Selection[], screen: number): Set<CaseRun> {
  const doubtful = gates.filter(({ gate: { minimum_pass_rate: least }, cases }) => {
    if (least === undefined) return false;
    // Pooling overstates the noise of a fixed set of cases, which errs on the side of more trials.
    const interval = wilson(total(cases.map(({ trials }) => tally(trials.slice(0, screen)))));
    return interval !== null && !meets(interval.low, least) && meets(interval.high, least);
  });
  return new Set(doubtful.flatMap(({ cases }) => cases));
}

/**
 * The trials that a run owes now. Execute them all and ask again, until it owes none.
 *
 * Planned trials come first, then the top-up of `--quick`, then extra trials one at a time. Each stage is decided by
 * trials that later stages leave alone, so the totals are the same wherever the run was interrupted.
 */
export function owed(run: Run): Owed[] {
  const { header } = run;
  const owing = (extra: boolean, countOf: (one: CaseRun) => number): Owed[] =>
    run.cases
      .map((one, position) => {
        const count = inShard(header, position) && one.unscored !== "no-reply" ? countOf(one) : 0;
        return { position, count, extra };
      })
      .filter(({ count }) => count > 0);

  const screen = header.quick ? Math.min(SCREEN, header.repeats) : header.repeats;
  const first = owing(false, (one) => screen - planned(one).length);
  if (first.length > 0) return first;

  const gates = selections(run);
  if (header.quick) {
    const doubtful = casesInDoubt(gates, screen);
    const topUp = owing(false, (one) =>
      doubtful.has(one) && !one.unscored ? header.repeats - planned(one).length : 0,
    );
    if (topUp.length > 0) return topUp;
  }

  if (header.watch) return [];
  const guarded = protectedCases(gates);
  return owing(true, (one) => {
    if (!guarded.has(one) || !standingOf(run, guarded, one)?.inDoubt) return 0;
    const wasted = one.trials.filter(({ extra, outcome }) => extra && outcome !== "pass" && outcome !== "fail");
    return wasted.length < MOST_EXTRA_ERRORS ? 1 : 0;
  });
}

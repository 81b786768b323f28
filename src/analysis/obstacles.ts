import { count } from "../core/text.ts";
import type { Trial } from "../core/trial.ts";
import { percent } from "./figures.ts";
import { evidenceOf, type Finding, type Member, type Scope } from "./findings.ts";
import { meets, scored, type Tally, total } from "./tally.ts";

/** Says so when more of these trials are ERROR than the budget allows. */
export function overBudget(trials: { errored: number; of: number }, budget: number): string | undefined {
  const { errored, of } = trials;
  if (errored === 0 || meets(budget, errored / of)) return undefined;
  return `${errored} of ${count(of, "trial")} were ERROR (${percent(errored / of, budget)}), over the budget of ${percent(budget)}.`;
}

const isError = ({ outcome }: Trial): boolean => outcome === "error";
const checkThrew = ({ fault }: Trial): boolean => fault?.cause === "check";

function nothingScored({ gate, members }: Scope, sum: Tally): Finding[] {
  const needsNoRate = gate.rubrics_decided && members.some(({ one }) => one.rubrics.length > 0);
  if (scored(sum) > 0 || needsNoRate) return [];
  const kinds = new Set(members.map(({ one }) => one.unscored));
  const why = [
    kinds.has("no-reply") ? " The mock has nothing to play: give a case `mock:`, `good:` or `expected`." : "",
    kinds.has("only-rubrics") ? " Rubrics enter no pass rate: give a case a check." : "",
  ];
  return [{ status: "inconclusive", reason: `Nothing was scored.${why.join("")}` }];
}

/** What keeps a gate from passing, whatever its rules say. */
export function obstacles(scope: Scope): Finding[] {
  const { run, gate, members } = scope;
  const sum = total(members.map(({ result }) => result));
  const cases = (said: string, holds: (member: Member) => boolean, shows: (trial: Trial) => boolean): Finding[] => {
    const evidence = members.filter(holds).map((member) => evidenceOf(gate, member, said, shows));
    const reason = `${count(evidence.length, "case")} ${said}.`;
    return evidence.length > 0 ? [{ status: "inconclusive", reason, evidence }] : [];
  };

  const of = members.reduce((n, { one }) => n + one.trials.filter(({ extra }) => !extra).length, 0);
  const over = overBudget({ errored: sum.errored, of }, gate.error_budget ?? run.header.errorBudget);
  const errors = (): Finding["evidence"] =>
    members
      .filter(({ result }) => result.errored > 0)
      .sort((a, b) => b.result.errored - a.result.errored)
      .map((member) => evidenceOf(gate, member, `had ${count(member.result.errored, "ERROR")}`, isError));

  return [
    ...nothingScored(scope, sum),
    ...cases("had a check that threw", ({ one }) => one.trials.some(checkThrew), checkThrew),
    ...cases("had only ERRORs", ({ one }) => one.trials.length > 0 && one.trials.every(isError), isError),
    ...(over ? [{ status: "inconclusive" as const, reason: over, evidence: errors() }] : []),
    ...cases(
      "had assertions that no output fails",
      ({ one }) => one.unfailable === true,
      () => false,
    ),
  ];
}

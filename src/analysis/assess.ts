import { type CaseRun, inShard, type Run } from "../core/run.ts";
import { EXIT_CODES } from "../core/status.ts";
import { count } from "../core/text.ts";
import type { Assessment, CaseResult, GateResult, GroupResult } from "./assessment.ts";
import { baselinesOf } from "./baselines.ts";
import { clausesOf } from "./clauses.ts";
import { compare } from "./comparison.ts";
import type { Member } from "./findings.ts";
import { decide, worstOf } from "./gates.ts";
import { groupBy } from "./group-by.ts";
import { overCases, wilson } from "./intervals.ts";
import { latencyOf, operationsOf } from "./operations.ts";
import { owed } from "./owed.ts";
import { selections } from "./selection.ts";
import { sideOfReference, sideOfRun } from "./side.ts";
import { protectedCases, standingOf } from "./standing.ts";
import { planned, stability, tally, total } from "./tally.ts";

export type { Assessment } from "./assessment.ts";

/** Why a run is not complete, if it is not. */
export function whyIncomplete(run: Run): string | undefined {
  if (run.end?.stopped !== undefined) return `The run stopped early: ${run.end.stopped.replace(/\.?\s*$/, ".")}`;
  const debts = owed(run);
  if (debts.length === 0) return undefined;
  return `The run is incomplete: it still owes trials of ${count(debts.length, "case")}. \`nano-evals run --resume\` finishes it.`;
}

function resultOf(run: Run, guarded: Set<CaseRun>, one: CaseRun, position: number): CaseResult {
  const { feature, id, slices, unscored } = one;
  const counts = tally(planned(one));
  return {
    feature,
    id,
    slices,
    ...counts,
    rate: stability(counts),
    interval: wilson(counts),
    extra: tally(one.trials.filter(({ extra }) => extra)),
    unscored,
    elsewhere: inShard(run.header, position) ? undefined : true,
    reference: standingOf(run, guarded, one),
  };
}

function groupOf(name: string, members: Member[]): GroupResult {
  const results = members.map(({ result }) => result);
  return { name, ...overCases(results.map(({ rate }) => rate)), listed: results.length, ...total(results) };
}

function slicesOf(members: Member[]): GroupResult[] {
  return [...groupBy(members, ({ one }) => one.slices)].map(([name, inSlice]) => groupOf(name, inSlice));
}

function conclude(gates: GateResult[], overall: GroupResult): Pick<Assessment, "status" | "reason"> {
  const counted = gates.filter(({ notRun, partial }) => !notRun && !partial);
  const status = worstOf(counted.map((gate) => gate.status));
  const deciding = counted.filter((gate) => gate.status === status);
  const names = deciding.map(({ name }) => name).join(", ");
  if (status === "failed") return { status, reason: `${count(deciding.length, "gate")} failed: ${names}.` };
  if (overall.rate === null) return { status: "inconclusive", reason: "Nothing was scored." };
  if (status === "inconclusive" && deciding.length > 0) {
    return { status, reason: `${count(deciding.length, "gate")} could not be decided: ${names}.` };
  }
  const open = gates.length - counted.length;
  if (open === 0) return { status, reason: "Every gate passed." };
  const reason = `The cases that the filter chose meet their gates. It leaves ${count(open, "gate")} undecided, so this is no release decision.`;
  return { status: "passed", reason };
}

/** All that a run means: its rates, its gates and its status. */
export function assess(run: Run): Assessment {
  const { header, reference } = run;
  const selected = selections(run);
  const guarded = protectedCases(selected);
  const all = run.cases.map((one, position) => ({ position, one, result: resultOf(run, guarded, one, position) }));
  const own = all.filter(({ result }) => !result.elsewhere);
  const cases = own.map(({ one }) => one);
  const overall = groupOf("all", own);

  const incomplete = whyIncomplete(run);
  const onlyErrors = overall.errored > 0 && overall.rate === null;
  const { shard } = header;
  const waiting = shard && `Shard ${shard.index}/${shard.of} is finished. Its gates wait for \`nano-evals merge\`.`;
  const withheld = incomplete ?? (shard && onlyErrors ? "Nothing was scored." : waiting);
  const memberOf = new Map(all.map((member) => [member.one, member]));
  const gates = selected.map((selection) => {
    const members = selection.cases.map((one) => memberOf.get(one) as Member);
    return decide(run, selection, members, incomplete ? "The run is incomplete." : withheld);
  });

  return {
    ...(withheld ? { status: "inconclusive", reason: withheld } : conclude(gates, overall)),
    run: header.id,
    profile: header.profile,
    complete: !incomplete,
    awaitsMerge: shard !== undefined && withheld === waiting,
    overall,
    cases: all.map(({ result }) => result),
    features: [...groupBy(own, ({ one }) => [one.feature])].map(([name, members]) => ({
      ...groupOf(name, members),
      slices: slicesOf(members),
      latency: latencyOf(
        members.flatMap(({ one }) => planned(one)),
        "totalMs",
      ),
    })),
    slices: slicesOf(own),
    clauses: clausesOf(header, cases),
    baselines: baselinesOf(run, cases),
    gates,
    operations: operationsOf(cases),
    comparison: reference && compare(sideOfReference(reference), sideOfRun(run)),
  };
}

export function exitCodeOf({ status, awaitsMerge }: Assessment): number {
  return awaitsMerge ? EXIT_CODES.passed : EXIT_CODES[status];
}

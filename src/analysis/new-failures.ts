import { keyOf } from "../core/feature.ts";
import { whatAnswered } from "../core/fingerprint.ts";
import type { Reference } from "../core/reference.ts";
import { count, someOf } from "../core/text.ts";
import type { GateEvidence } from "./assessment.ts";
import { bayesFactor } from "./bayes-factor.ts";
import { featureOf } from "./comparison.ts";
import { DRIFT_LEVEL, driftChance } from "./drift.ts";
import { outOf, percent } from "./figures.ts";
import { evidenceOf, type Finding, type Member, type Scope } from "./findings.ts";
import { pairedDifference } from "./intervals.ts";
import { selects } from "./selection.ts";
import { isComparable, type Standing } from "./standing.ts";
import { type Counts, scored, stability, total } from "./tally.ts";

interface Tested extends Member, Standing {
  now: Counts;
}

function against({ gate }: Scope, member: Tested): GateEvidence {
  const { pairing, before, now, result } = member;
  const past = pairing === "same" ? `against ${outOf(before)} before` : `and as an ${pairing} case is expected to pass`;
  const extra = scored(result.extra) > 0 ? " with its extra trials" : "";
  return evidenceOf(gate, member, `passed ${outOf(now)}${extra}, ${past}`);
}

/** The cases that the gate allows to fail are left out. One of them alone could otherwise fail it as a drift. */
function drift(scope: Scope, worstFirst: Tested[], allowed: number): Finding[] {
  const paired = worstFirst.slice(allowed).filter(({ pairing }) => pairing === "same");
  const chance = driftChance(paired.map(({ before, result }) => [before, result]));
  const move = pairedDifference(paired.map(({ before, result }) => [stability(before), result.rate]));
  if (chance > DRIFT_LEVEL || !move) return [];
  const p = chance < 0.0001 ? "p < 0.0001" : `p = ${chance.toFixed(4)}`;
  const lower = paired.filter(({ before, result }) => (result.rate ?? 1) < (stability(before) ?? 0));
  return [
    {
      status: "failed",
      reason: `Taken together its cases fail more often than in the reference: the pass rate went from ${percent(move.before)} to ${percent(move.after)} (${p}).`,
      evidence: lower.map((member) => against(scope, member)),
    },
  ];
}

/** Editing or removing a case is a way past the gate, so the gate says when that happened. */
function withoutPast({ run, gate, members }: Scope, reference: Reference): string {
  const present = new Set([
    ...members.map(({ one }) => keyOf(one)),
    ...run.header.features.flatMap((one) => one.filteredOut),
  ]);
  const gone = Object.entries(reference.cases)
    .filter(([key, { slices = [] }]) => !present.has(key) && selects(gate, featureOf(key, reference), slices))
    .map(([key]) => key);
  const unpaired = members.filter(({ result }) => result.reference?.change && result.reference.pairing !== "same");
  const listed = (title: string, keys: string[]): string => (keys.length === 0 ? "" : ` ${title}: ${someOf(keys)}.`);
  return (
    listed(
      "Added or edited, and so expected to pass",
      unpaired.map(({ one }) => keyOf(one)),
    ) + listed("Removed from the gate", gone)
  );
}

/** `allowed_new_failures`. */
export function newFailures(scope: Scope, allowed: number): Finding[] {
  const { run, members } = scope;
  if (!run.reference) {
    const reason = `There is no reference. Make one with: nano-evals accept --profile ${run.header.profile}`;
    return [{ status: "inconclusive", reason }];
  }
  if (!isComparable(run, run.reference)) {
    const reason = `The reference is of another backend, and cannot decide this run. ${whatAnswered(run.reference.fingerprint)}`;
    return [{ status: "inconclusive", reason }];
  }

  const worstFirst = members
    .flatMap((member) => {
      const { reference } = member.result;
      if (!reference?.change) return [];
      const now = total([member.result, member.result.extra]);
      return [{ ...member, ...reference, now, factor: bayesFactor(reference.before, now) }];
    })
    .sort((a, b) => b.factor - a.factor);
  if (worstFirst.length === 0)
    return [{ status: "inconclusive", reason: "No case could be set against the reference." }];

  const failing = worstFirst.filter(({ change }) => change === "newly-failing");
  const found = `${count(failing.length, "new failure")} in ${count(worstFirst.length, "case")}, with ${allowed} allowed.${withoutPast(scope, run.reference)}`;
  if (failing.length > allowed) {
    return [{ status: "failed", reason: found, evidence: failing.map((member) => against(scope, member)) }];
  }
  const findings: Finding[] = [{ status: "passed", reason: found }, ...drift(scope, worstFirst, allowed)];
  const doubtful = worstFirst.filter(({ inDoubt }) => inDoubt);
  if (failing.length + doubtful.length > allowed) {
    const why = run.header.watch ? "only `nano-evals run` adds trials" : "the extra trials were ERROR";
    const evidence = doubtful.map((member) => against(scope, member));
    findings.push({
      status: "inconclusive",
      reason: `${count(doubtful.length, "case")} stayed in doubt: ${why}.`,
      evidence,
    });
  }
  return findings;
}

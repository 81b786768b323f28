import type { Run } from "../core/run.ts";
import type { Status } from "../core/status.ts";
import { count } from "../core/text.ts";
import type { GateEvidence, GateResult } from "./assessment.ts";
import { describeEvidence, type Member } from "./findings.ts";
import { obstacles } from "./obstacles.ts";
import { applyRules } from "./rules.ts";
import type { Selection } from "./selection.ts";

/** A failure outweighs a doubt, and no statuses at all are no pass. */
export function worstOf(statuses: Status[]): Status {
  if (statuses.includes("failed")) return "failed";
  return statuses.length === 0 || statuses.includes("inconclusive") ? "inconclusive" : "passed";
}

function onePerCase(evidence: GateEvidence[]): GateEvidence[] {
  const first = new Map<number, GateEvidence>();
  for (const piece of evidence) if (!first.has(piece.position)) first.set(piece.position, piece);
  return [...first.values()];
}

/** `withheld` is the reason why no gate of this run can be decided, if there is one. */
export function decide(run: Run, selection: Selection, members: Member[], withheld?: string): GateResult {
  const { gate, implicit, filtered } = selection;
  const undecided = (reason: string): GateResult => ({
    name: gate.name,
    status: "inconclusive",
    reason,
    implicit,
    notRun: false,
    partial: false,
    positions: members.map(({ position }) => position),
    evidence: [],
  });
  if (members.length === 0) {
    if (!filtered) return undecided("It selects no case.");
    return { ...undecided("Not run: the filter leaves it no case."), notRun: true };
  }
  if (withheld) return undecided(withheld);

  const scope = { run, gate, members };
  const rules = applyRules(scope);
  if (rules.length === 0) return undecided("It has no rule.");
  const findings = [...obstacles(scope), ...rules];
  const status = worstOf(findings.map((finding) => finding.status));
  const deciding = findings.filter((finding) => finding.status === status);
  const evidence = status === "passed" ? [] : onePerCase(deciding.flatMap((finding) => finding.evidence ?? []));
  const said = deciding.map(({ reason }) => reason);
  if (evidence[0]) {
    const more = evidence.length > 1 ? ` (and ${count(evidence.length - 1, "more case")})` : "";
    said.push(`${describeEvidence(evidence[0])}${more}.`);
  }
  if (filtered) said.unshift("The filter leaves it only a part of its cases.");
  const partial = filtered && status === "passed";
  return { ...undecided(said.join(" ")), status: partial ? "inconclusive" : status, partial, evidence };
}

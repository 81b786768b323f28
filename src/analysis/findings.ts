import type { Gate } from "../core/gate.ts";
import type { CaseRun, Run } from "../core/run.ts";
import type { Status } from "../core/status.ts";
import type { Trial } from "../core/trial.ts";
import type { CaseResult, GateEvidence } from "./assessment.ts";

/** A case with its result. */
export interface Member {
  position: number;
  one: CaseRun;
  result: CaseResult;
}

/** What a gate's rules look at. */
export interface Scope {
  run: Run;
  gate: Gate;
  members: Member[];
}

/** What one rule of a gate says. */
export interface Finding {
  status: Status;
  reason: string;
  evidence?: GateEvidence[];
}

function whatWentWrong(one: CaseRun, trial: Trial): Pick<GateEvidence, "assertion" | "clause" | "reason"> {
  if (trial.fault) return { reason: `${trial.fault.name}: ${trial.fault.message}` };
  const verdicts = "verdicts" in trial ? trial.verdicts : [];
  const index = verdicts.findIndex(({ pass }) => !pass);
  const assertion = one.assertions[index];
  return { assertion: assertion?.label, clause: assertion?.clause, reason: verdicts[index]?.reason };
}

/** Shows the first trial that `shows` picks: by default, the first that failed. */
export function evidenceOf(
  { slices }: Gate,
  { position, one }: Member,
  finding: string,
  shows = (trial: Trial): boolean => trial.outcome === "fail",
): GateEvidence {
  const trial = one.trials.find(shows);
  return {
    position,
    feature: one.feature,
    id: one.id,
    slices: one.slices.filter((slice) => slices?.includes(slice) ?? true),
    finding,
    ...(trial && { trial: trial.n, ...whatWentWrong(one, trial) }),
  };
}

/** One line that names the case, its slices, the trial, the assertion and its clause. */
export function describeEvidence(evidence: GateEvidence): string {
  const { feature, id, slices, finding, trial, assertion, clause } = evidence;
  const where = slices.length > 0 ? ` (slice${slices.length > 1 ? "s" : ""} ${slices.join(", ")})` : "";
  const failed = assertion === undefined ? "" : ` failed "${assertion}"${clause ? ` of the clause "${clause}"` : ""}`;
  const shown = trial === undefined ? "" : `; ${failed ? "" : "see "}trial ${trial + 1}${failed}`;
  return `${feature}/${id}${where} ${finding}${shown}`;
}

import type { Task } from "../bridge/task.ts";
import { unfailable } from "../checks/unfailable.ts";
import { type Case, type Feature, keyOf } from "../core/feature.ts";
import { hash } from "../core/hash.ts";
import type { Capture } from "../core/profile.ts";
import type { CaseRecord, FeatureRecord } from "../core/run.ts";
import { mediaOf } from "../core/subject.ts";

/** A path differs from machine to machine, so code counts by its content. */
function hashesOf({ subject, input, state, expected, assertions }: Case, task: Task): CaseRecord["hashes"] {
  const sent = subject.kind === "api" ? subject : [subject.kind === "app" && subject.url, task.code?.hash, input];
  const besideInput =
    subject.kind === "api" ? [...subject.turns, ...mediaOf(subject.request).map((one) => one.hash)] : [];
  const checks = assertions.map(({ check, argument }) => [check, argument]);
  return {
    request: hash([sent, state, task.allowOrigins, task.scripts]),
    definition: hash([input, besideInput, state, expected, checks]),
  };
}

/** A case as the log will hold it, before the capture policy has had its say. */
export async function caseRecord(one: Case, task: Task, capture: Capture, mock: boolean): Promise<CaseRecord> {
  const { feature, id, name, rule, slices, subject, state, input, expected, rubrics, place } = one;
  const noReply = mock && task.scripts.length === 0 && state === "available";
  return {
    ...{ feature, id, name, rule, slices, file: place.file, line: place.line, private: one.private, capture },
    ...{ subject: subject.kind, state, input, expected, request: subject.kind === "api" ? subject.request : undefined },
    assertions: one.assertions.map(({ check, label, clause }) => ({ check, label, clause })),
    rubrics,
    hashes: hashesOf(one, task),
    unscored: noReply ? "no-reply" : one.assertions.length === 0 ? "only-rubrics" : undefined,
    unfailable: (await unfailable(one)) || undefined,
  };
}

export function featureRecord({ name, place, clauses, baseline, cases }: Feature, selected: Set<Case>): FeatureRecord {
  const tested = new Set(
    cases.flatMap(({ assertions, rubrics }) => [...assertions, ...rubrics].map((one) => one.clause)),
  );
  const others = cases.filter((one) => !selected.has(one));
  return {
    name,
    file: place.file,
    clauses: clauses.map((clause) => ({ ...clause, tested: tested.has(clause.text) })),
    baseline: baseline?.kind,
    states: [...new Set(cases.map(({ state }) => state))],
    filteredOut: others.map(keyOf),
    filteredOutSlices: [...new Set(others.flatMap(({ slices }) => slices))],
  };
}

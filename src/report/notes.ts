import type { Assessment } from "../analysis/assessment.ts";
import { groupBy } from "../analysis/group-by.ts";
import { keyOf } from "../core/feature.ts";
import { UNKNOWN } from "../core/fingerprint.ts";
import type { Run } from "../core/run.ts";
import { count, someOf } from "../core/text.ts";
import { WHOSE_FAULT, WHY_UNSCORED } from "./wording.ts";

/** What the rates and the gates leave out, in sentences. */
export function notesOf({ header }: Run, { cases, clauses }: Assessment): string[] {
  const untested = clauses.filter((clause) => clause.untested).map(({ feature, text }) => `"${text}" of ${feature}`);
  const unscored = groupBy(cases, (one) => (one.unscored ? [WHY_UNSCORED[one.unscored]] : []));
  return [
    ...(untested.length > 0 ? [`${count(untested.length, "untested clause")}: ${someOf(untested, "; ")}.`] : []),
    ...[...unscored].map(([why, own]) => `${count(own.length, "unscored case")} (${why}): ${someOf(own.map(keyOf))}.`),
    ...(header.unverified.length > 0 ? [`Not yet verified on Nano: ${someOf(header.unverified)}.`] : []),
  ];
}

export interface ErrorGroup {
  title: string;
  /** Each one once. */
  messages: string[];
  keys: string[];
}

/** ERRORs by cause. Faults of the model and the subject are FAILs, and stand with the failing cases. */
export function errorsOf({ cases }: Run, { operations }: Assessment): ErrorGroup[] {
  const all = cases.flatMap((one) => one.trials.flatMap(({ fault }) => (fault ? [{ one, fault }] : [])));
  const struck = groupBy(all, ({ fault }) => [`${fault.cause} ${fault.name}`]);
  return operations.faults
    .filter(({ cause }) => cause !== "model" && cause !== "subject")
    .map(({ cause, name, trials }) => {
      const own = struck.get(`${cause} ${name}`) ?? [];
      return {
        title: `${count(trials, "trial")}, the fault of ${WHOSE_FAULT[cause]}: ${name}`,
        messages: [...new Set(own.flatMap(({ one, fault }) => (one.capture === "metrics" ? [] : [fault.message])))],
        keys: [...new Set(own.map(({ one }) => keyOf(one)))],
      };
    });
}

export interface Step {
  why: string;
  command: string;
}

/** The command that leads to a model, where none answered. */
export function stepToModel({ header, fingerprint }: Run, { cases, operations }: Assessment): Step | undefined {
  const unanswered = cases.some(({ rate, errored }) => rate === null && errored > 0);
  const machineFailed = unanswered && operations.faults.some(({ cause }) => cause === "machine");
  if (fingerprint.browser === UNKNOWN || (machineFailed && ["chrome", "ollama"].includes(fingerprint.backend))) {
    const profile = header.profile === "chrome" ? "" : ` --profile ${header.profile}`;
    return { why: "Find out why the model did not answer", command: `npx nano-evals doctor${profile}` };
  }
  if (fingerprint.backend !== "mock") return undefined;
  return { why: "Set up real Gemini Nano", command: "npx nano-evals doctor --fix" };
}

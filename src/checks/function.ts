import type { Assertion, Verdict } from "../core/assertion.ts";
import { settleWithinDeadline } from "./deadline.ts";

type Answer = boolean | { pass: boolean; reason?: string };

// biome-ignore lint/suspicious/noExplicitAny: the user knows what their subject returns.
export type CheckFunction = (output: any, expected: any) => Answer | Promise<Answer>;

const LONGEST_REASON = 2000;

/** A truthy value is not a pass: a forgotten `return` or a match array would otherwise become a rate. */
function toVerdict(answer: unknown): Verdict {
  const { pass, reason } = (typeof answer === "boolean" ? { pass: answer } : Object(answer)) as Partial<Verdict>;
  if (typeof pass !== "boolean" || (reason != null && typeof reason !== "string")) {
    const kind = answer == null ? String(answer) : `a value of type ${typeof answer}`;
    throw new TypeError(`The check returned ${kind}. Return true, false or { pass: boolean, reason: string }.`);
  }
  return { pass, reason: reason?.slice(0, LONGEST_REASON) || `the check returned ${pass}` };
}

/** A check that sorts or edits what it is given must not change what is logged, or what the next check sees. */
function copy<T>(value: T): T {
  return typeof value === "object" ? structuredClone(value) : value;
}

export function functionAssertion(check: CheckFunction, clause?: string): Assertion {
  return {
    check: "check",
    argument: String(check),
    label: "check",
    clause,
    async run({ output, expected }) {
      return toVerdict(await settleWithinDeadline("The check", () => check(copy(output), copy(expected))));
    },
  };
}

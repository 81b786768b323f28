import type { z } from "zod";
import type { Assertion } from "../core/assertion.ts";
import type { Json } from "../core/json.ts";
import { suggest } from "../core/suggest.ts";
import { allowsAbstention, apply, isVacuous } from "./define.ts";
import { NOT_A_CHECK } from "./definitions/composition.ts";
import { CHECK_NAMES, checkNamed } from "./registry.ts";
import { shorten } from "./text/quote.ts";

interface AssertionProblem {
  /** Where it is inside the argument; empty for the check's key or the whole argument. */
  path: (string | number)[];
  message: string;
}

export type Compiled =
  { assertion: Assertion; problems?: undefined } | { assertion?: undefined; problems: AssertionProblem[] };

function unknownCheck(name: string): string {
  return `Unknown check "${name}". ${suggest(name, CHECK_NAMES)}`;
}

function isWrongType({ code, path, ...issue }: z.core.$ZodIssue): boolean {
  if (path.length > 0) return false;
  return code === "invalid_type" || ("errors" in issue && issue.errors.every((branch) => branch.some(isWrongType)));
}

function explain(issue: z.core.$ZodIssue, name: string, above: PropertyKey[]): AssertionProblem[] {
  const path = [...above, ...issue.path] as (string | number)[];
  if (issue.code === "invalid_union") {
    // The form that the user meant is the one whose type fits.
    const meant = issue.errors.find((branch) => !branch.some(isWrongType));
    if (meant) return meant.flatMap((inner) => explain(inner, name, path));
  }
  const check = checkNamed(String([name, ...path].findLast((key) => checkNamed(String(key)))));
  const example = `Example: ${check?.name}: ${JSON.stringify(check?.example)}`;
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({
      path: [...path, key],
      message:
        issue.message === NOT_A_CHECK ? unknownCheck(key) : `Unknown key "${key}" in "${check?.name}". ${example}`,
    }));
  }
  const cause = issue.message.replace(/^Invalid input(: |$)/, "").replace(/^./, (first) => first.toUpperCase());
  const sentence = cause && `${cause.replace(/\.?$/, ".")} `;
  return [{ path, message: `Bad argument for "${check?.name}". ${sentence}${example}` }];
}

/** A TypeScript golden file may hold a RegExp where a pattern goes. */
function asJson(argument: unknown): Json {
  const replacer = (_key: string, value: unknown): unknown => (value instanceof RegExp ? String(value) : value);
  return typeof argument === "object" ? JSON.parse(JSON.stringify(argument, replacer)) : ((argument ?? null) as Json);
}

export function compileAssertion(name: string, written: unknown, clause?: string): Compiled {
  const check = checkNamed(name);
  if (!check) return { problems: [{ path: [], message: unknownCheck(name) }] };
  const argument = asJson(written);
  const parsed = check.argument.safeParse(argument);
  if (!parsed.success) return { problems: parsed.error.issues.flatMap((issue) => explain(issue, name, [])) };
  const bound = { check, argument: parsed.data };
  const shown = typeof argument === "string" && !/^\s|\s$|\n|^$/.test(argument) ? argument : JSON.stringify(argument);
  return {
    assertion: {
      check: name,
      argument,
      label: `${name}: ${shorten(shown)}`,
      clause,
      allowsAbstention: allowsAbstention(bound),
      vacuous: () => isVacuous(bound),
      run: (evidence) => apply(bound, evidence),
    },
  };
}

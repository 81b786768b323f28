import { z } from "zod";
import type { Evidence, Verdict } from "../../core/assertion.ts";
import { compiledBy, isSound } from "../arguments.ts";
import { allowsAbstention, apply, type Bound, type Check, defineCheck, isVacuous } from "../define.ts";
import { parsePath, valuesAt } from "../json-path.ts";
import { jsonOf } from "../json-value.ts";
import { type Pattern, pattern } from "../pattern.ts";
import { quote } from "../text/quote.ts";

/** Marks an unknown key that stands where a check's name goes. */
export const NOT_A_CHECK = "not a check";

interface Registry {
  shape(): Record<string, z.ZodOptional>;
  named(name: string): Check | undefined;
}

/** Runs checks until one gives `decisive`, and answers with that one's verdict, or else with all the reasons. */
async function until(decisive: boolean, checks: Bound[], evidence: Evidence): Promise<Verdict> {
  const reasons: string[] = [];
  for (const bound of checks) {
    const { pass, reason } = await apply(bound, evidence);
    const named = `${bound.check.name}: ${reason}`;
    if (pass === decisive) return { pass, reason: named };
    reasons.push(named);
  }
  return { pass: !decisive, reason: reasons.join("; ") };
}

/** The checks that hold other checks, and so need the registry that they are part of. */
export function compositionChecks({ shape, named }: Registry): Check[] {
  const bind = (written: Record<string, unknown>): Bound[] =>
    Object.entries(written).map(([name, argument]) => ({ check: named(name) as Check, argument }));
  const holding = <Own extends z.ZodRawShape>(own: Own) =>
    z
      .strictObject(
        { ...shape(), ...own },
        { error: ({ code }) => (code === "unrecognized_keys" ? NOT_A_CHECK : undefined) },
      )
      .refine((written) => Object.keys(written).length > Object.keys(own).length, {
        error: "Name at least one check.",
        when: isSound,
      });
  const mapping = z.lazy(() => holding({})).transform(bind);
  // In a list, the keys of one item hold together.
  const item = mapping.transform(
    (checks): Bound => (checks.length === 1 && checks[0]) || { check: all, argument: checks },
  );
  const checks = z.union([z.array(item).min(1, "The list is empty."), mapping]);

  const all: Check = defineCheck({
    name: "all",
    summary: "All of these checks pass. It groups checks inside `any` and `not`, or under one clause.",
    argument: checks,
    example: [{ min_bullets: 3 }, { max_bullets: 5 }],
    empty: "decides",
    allowsAbstention: (inner) => inner.some(allowsAbstention),
    vacuous: (inner) => inner.every(isVacuous),
    run: (_text, inner, evidence) => until(false, inner, evidence),
  });

  return [
    defineCheck({
      name: "json_path",
      summary: "The output is JSON, and the value at `path` passes the checks beside it. `[*]` means every item.",
      argument: z
        .lazy(() => holding({ path: z.string().transform(compiledBy(parsePath)) }))
        .transform(({ path, ...inner }) => ({ path: path as string[], inner: bind(inner) })),
      example: { path: "stops[0].city", equals: "Oslo" },
      async run(_text, { path, inner }, evidence) {
        const { value = null, problem } = jsonOf(evidence.output);
        if (problem) return { pass: false, reason: problem };
        let last = { pass: false, reason: "the list is empty" };
        for (const { place, found } of valuesAt(value, path)) {
          if (found === undefined) return { pass: false, reason: `nothing at ${place}` };
          const { pass, reason } = await until(false, inner, { ...evidence, output: found, mayAbstain: false });
          last = { pass, reason: `at ${place}, ${reason}` };
          if (!pass) break;
        }
        return last;
      },
    }),
    defineCheck({
      name: "extract",
      summary: "`pattern` matches, and what its first group caught passes the checks beside it.",
      argument: z
        .lazy(() => holding({ pattern }))
        .transform(({ pattern, ...inner }) => ({ pattern: pattern as Pattern, inner: bind(inner) })),
      example: { pattern: "Score: (\\d+)", range: [1, 5] },
      run(text, { pattern, inner }, evidence) {
        const output = pattern.caught(text);
        if (output === undefined) return { pass: false, reason: `no match in ${quote(text)}` };
        return until(false, inner, { ...evidence, output, mayAbstain: false });
      },
    }),
    defineCheck({
      name: "not",
      summary: "None of these checks passes.",
      argument: checks,
      example: { starts_with: "Sure" },
      async run(_text, inner, evidence) {
        const { pass, reason } = await until(true, inner, evidence);
        return { pass: !pass, reason };
      },
    }),
    defineCheck({
      name: "any",
      summary: "At least one of these checks passes.",
      argument: checks,
      example: [{ abstains: true }, { contains: "lid" }],
      empty: "decides",
      allowsAbstention: (inner) => inner.some(allowsAbstention),
      vacuous: (inner) => inner.some(isVacuous),
      run: (_text, inner, evidence) => until(true, inner, evidence),
    }),
    all,
  ];
}

import { type Case, keyOf } from "../core/feature.ts";
import { InputError } from "../core/problem.ts";
import type { Project } from "../core/project.ts";
import type { Filters } from "../core/run.ts";
import { suggest } from "../core/suggest.ts";

/** The names by which cases can be selected. */
export function namesIn(cases: Case[]): { features: string[]; slices: string[] } {
  return {
    features: [...new Set(cases.map(({ feature }) => feature))],
    slices: [...new Set(cases.flatMap(({ slices }) => slices))],
  };
}

/** A case must fit every kind of filter that is given, and any one of its values. */
export function matcher({ features, slices, cases }: Filters): (one: Case) => boolean {
  const names = new Set(cases);
  return (one) =>
    (!features?.length || features.includes(one.feature)) &&
    (!slices?.length || one.slices.some((slice) => slices.includes(slice))) &&
    (names.size === 0 || names.has(one.id) || names.has(keyOf(one)));
}

/** The cases that the filters leave, in the golden set's order. A case is named by its id, or as `feature/id`. */
export function selectCases(project: Project, filters: Filters): Case[] {
  const all = project.features.flatMap(({ cases }) => cases);
  const known = {
    ...namesIn(all),
    cases: filters.cases?.length ? [...all.map(({ id }) => id), ...all.map(keyOf)] : [],
  };
  const problems = (["features", "slices", "cases"] as const).flatMap((key) =>
    (filters[key] ?? [])
      .filter((name) => !known[key].includes(name))
      .map((name) => ({ message: `Unknown ${key.slice(0, -1)} "${name}". ${suggest(name, known[key])}` })),
  );
  if (problems.length > 0) throw new InputError(problems);
  const selected = all.filter(matcher(filters));
  if (selected.length === 0) throw new InputError("No case fits all of these filters at once. Leave one of them out.");
  return selected;
}

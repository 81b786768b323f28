import { join } from "node:path";
import { z } from "zod";
import type { Case } from "../core/feature.ts";
import { DEFAULT_ERROR_BUDGET, GATE_RULES, type Gate, gateSchema } from "../core/gate.ts";
import { relativePath } from "../core/relative-path.ts";
import { suggest } from "../core/suggest.ts";
import { profileNames } from "./load-profile.ts";
import { matcher, namesIn } from "./select.ts";
import { readSettings, withLists } from "./settings.ts";
import type { Problems, Site } from "./site.ts";
import { filesIn } from "./source.ts";
import { validate } from "./validate.ts";
import { nameOf } from "./written.ts";

const GATES_FILE = /^gates?\.(ya?ml|json)$/i;
export const SELECTORS = ["features", "slices", "profiles"] as const;

export const gatesFileSchema = z.strictObject({
  gates: z.unknown().optional(),
  error_budget: gateSchema.shape.error_budget,
});

interface Gates {
  gates: Gate[];
  errorBudget: number;
  path?: string;
}

function checkSelectors(gate: Gate, site: Site, cases: Case[], profiles: string[]): void {
  const before = site.problems.reports;
  const known = { ...namesIn(cases), profiles };
  for (const key of SELECTORS) {
    if (gate[key]?.length === 0)
      site.at(key).report(`"${key}" is empty, so it selects nothing. Leave it out to select all.`);
    for (const [index, name] of (gate[key] ?? []).entries()) {
      if (known[key].includes(name)) continue;
      site.at(key, index).report(`Unknown ${key.slice(0, -1)} "${name}". ${suggest(name, known[key])}`);
    }
  }
  if (site.problems.reports === before && !cases.some(matcher(gate))) {
    site.report(`The gate "${gate.name}" selects nothing: no case of its features is in its slices.`);
  }
}

/** Reads `evals/gates.yaml`. Selectors are checked against `cases`, unless the golden set could not be read. */
export function loadGates(dir: string, cases: Case[] | undefined, problems: Problems): Gates {
  // Gates that were passed over for the spelling or the place of their file would let a run pass.
  const [path, twin] = filesIn(join(dir, "evals"), GATES_FILE);
  for (const stray of [twin ?? [], filesIn(dir, GATES_FILE)].flat()) {
    problems.add({ file: relativePath(dir, stray), message: "Keep all gates in one file, evals/gates.yaml." });
  }
  if (!path) return { gates: [], errorBudget: DEFAULT_ERROR_BUDGET };
  const top = readSettings(dir, path, problems);
  const isList = Array.isArray(top.value);
  const file = isList ? {} : validate(gatesFileSchema, top, top.value ?? {});
  const gates: Gate[] = [];
  for (const site of (isList ? top : top.at("gates")).items) {
    const before = problems.reports;
    const gate = validate(gateSchema, site, withLists(site.value, [...SELECTORS]));
    if (!gate) continue;
    for (const key of SELECTORS) gate[key] &&= gate[key].map(nameOf);
    if (problems.reports === before && GATE_RULES.every((rule) => gate[rule] === undefined || gate[rule] === false)) {
      site.report(`The gate "${gate.name}" has no rule. Give it one of: ${GATE_RULES.join(", ")}.`);
    }
    if (gates.some(({ name }) => name === gate.name)) site.at("name").report(`Another gate is named "${gate.name}".`);
    if (cases) checkSelectors(gate, site, cases, profileNames(dir));
    gates.push(gate);
  }
  return { gates, errorBudget: file?.error_budget ?? DEFAULT_ERROR_BUDGET, path };
}

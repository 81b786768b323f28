import type { z } from "zod";
import type { Check } from "./define.ts";
import { compositionChecks } from "./definitions/composition.ts";
import { countChecks } from "./definitions/counts.ts";
import { distanceChecks } from "./definitions/distance.ts";
import { equalityChecks } from "./definitions/equality.ts";
import { faithfulnessChecks } from "./definitions/faithfulness.ts";
import { formChecks } from "./definitions/form.ts";
import { jsonChecks } from "./definitions/json.ts";
import { languageChecks } from "./definitions/language.ts";
import { latencyChecks } from "./definitions/latency.ts";
import { phraseChecks } from "./definitions/phrases.ts";
import { proofreadingChecks } from "./definitions/proofreading.ts";
import { safetyChecks } from "./definitions/safety.ts";

export const CHECKS: Check[] = [
  ...equalityChecks,
  ...phraseChecks,
  ...countChecks,
  ...formChecks,
  ...jsonChecks,
  ...languageChecks,
  ...proofreadingChecks,
  ...faithfulnessChecks,
  ...distanceChecks,
  ...safetyChecks,
  ...latencyChecks,
  ...compositionChecks({ shape: checksShape, named: checkNamed }),
];

export const CHECK_NAMES: string[] = CHECKS.map(({ name }) => name);

const byName = new Map(CHECKS.map((check) => [check.name, check]));

export function checkNamed(name: string): Check | undefined {
  return byName.get(name);
}

/** Every check as an optional key. Its JSON Schema needs `{ io: "input" }`, since parsing compiles the arguments. */
export function checksShape(): Record<string, z.ZodOptional> {
  return Object.fromEntries(CHECKS.map(({ name, summary, argument }) => [name, argument.optional().describe(summary)]));
}

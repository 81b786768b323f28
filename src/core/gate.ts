import { z } from "zod";

const share = z.number().min(0).max(1);

/** An entry of `evals/gates.yaml`. */
export const gateSchema = z.strictObject({
  name: z.string().min(1),
  features: z.array(z.string()).optional().describe("Only these features."),
  slices: z.array(z.string()).optional().describe("Only cases in any of these slices."),
  profiles: z.array(z.string()).optional().describe("Only on these profiles."),
  minimum_pass_rate: share.optional().describe("The least mean of the selected cases' rates."),
  allowed_new_failures: z.int().min(0).optional().describe("How many cases may be worse than in the reference."),
  minimum_supported_cases: share.optional().describe("The least share of cases whose API was in the expected state."),
  covers_states: z.boolean().optional().describe("Each selected feature has a case for every availability state."),
  beats_baseline: z.boolean().optional().describe("Each selected feature does better than its baseline."),
  rubrics_decided: z.boolean().optional().describe("A person has decided every rubric of the selected cases."),
  error_budget: share.optional().describe("The greatest share of ERROR trials with which the gate can pass."),
});
export type Gate = z.infer<typeof gateSchema>;

/** The keys that make a gate a rule. A gate has at least one. */
export const GATE_RULES = [
  "minimum_pass_rate",
  "allowed_new_failures",
  "minimum_supported_cases",
  "covers_states",
  "beats_baseline",
  "rubrics_decided",
] as const;

export const DEFAULT_ERROR_BUDGET = 0.05;

/** What a feature must reach when no gate sets a least pass rate for it. */
export const DEFAULT_PASS_RATE = 0.9;

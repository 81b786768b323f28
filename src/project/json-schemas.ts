import { z } from "zod";
import { checksShape } from "../checks/registry.ts";
import { gateSchema } from "../core/gate.ts";
import { profileSchema } from "../core/profile.ts";
import { gatesFileSchema, SELECTORS } from "./load-gates.ts";
import { PROFILE_LISTS } from "./load-profile.ts";
import { caseSchema, featureSchema, many } from "./schema.ts";

/** The loader takes one value for each of these lists. */
function withSingles(schema: z.ZodObject, keys: readonly string[]): z.ZodObject {
  const lists = keys.map((key) => [key, many(z.string()).optional().describe(schema.shape[key].description)]);
  return schema.extend(Object.fromEntries(lists));
}

function goldenSchema(): z.ZodType {
  const checks = checksShape();
  const assertion = z.union([
    z.string().describe("A sentence for the judge or a person."),
    z.strictObject({
      ...checks,
      rubric: caseSchema.shape.rubric,
      sentence: many(z.string()).optional().describe("A sentence for the judge or a person."),
      clause: z.string().optional().describe("The line of the contract that this tests."),
    }),
  ]);
  const assertions = many(assertion).optional().describe("Checks, rubrics and sentences.");
  const one = caseSchema.omit({ check: true }).extend({ ...checks, assertions });
  const feature = featureSchema.omit({ check: true }).extend({ ...checks, assertions, cases: many(one).optional() });
  return z.union([feature, z.array(z.union([one, feature]))]);
}

/** What an editor checks each kind of file against, by the name of its JSON Schema. */
export function fileSchemas(): Record<string, z.ZodType> {
  return {
    golden: goldenSchema(),
    gates: gatesFileSchema.extend({ gates: many(withSingles(gateSchema, SELECTORS)).nullish() }),
    // A profile that is named after a backend need not say so again.
    profile: withSingles(profileSchema.partial({ backend: true }), PROFILE_LISTS),
  };
}

export function toJsonSchema(schema: z.ZodType): object {
  return z.toJSONSchema(schema, { target: "draft-7", io: "input", reused: "ref", unrepresentable: "any" });
}

import type { CaseDefinition, FeatureDefinition } from "./schema.ts";

export type { CaseDefinition, FeatureDefinition };

/** Gives a feature in a TypeScript golden file its types. The loader validates it. */
export function defineFeature(feature: FeatureDefinition): FeatureDefinition {
  return feature;
}

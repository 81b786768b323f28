import type { z } from "zod";
import type { ApiName } from "../core/apis.ts";
import { type CaseDefinition, type FeatureDefinition, setupSchema } from "./schema.ts";
import type { Site } from "./site.ts";
import type { Written } from "./written.ts";

type SetupValues = Partial<z.infer<typeof setupSchema>>;
export type SetupKey = keyof SetupValues;
export const SETUP_KEYS = Object.keys(setupSchema.shape) as SetupKey[];

/** What decides a case's request, once it has inherited from its feature. */
export interface Setup {
  kind: ApiName | "code" | "app";
  values: SetupValues;
  /** The feature's and then the case's, or the case's alone. */
  layers: Written<SetupValues>[];
  /** Where a key is written. */
  siteOf(key: SetupKey): Site;
}

function kindOf({ code, app, api }: SetupValues): Setup["kind"] | undefined {
  return code ? "code" : app ? "app" : api;
}

export function setupOf(own: Written<CaseDefinition>, feature?: Written<FeatureDefinition>): Setup {
  const [ownKind, featureKind] = [kindOf(own.value), feature && kindOf(feature.value)];
  // One API's options and prompt mean nothing to another.
  const layers = feature && (!ownKind || !featureKind || ownKind === featureKind) ? [feature, own] : [own];
  const values: SetupValues = {};
  for (const { value, site } of layers) {
    const [first, second] = (["api", "code", "app"] as const).filter((key) => value[key]);
    if (second) site.at(second).report(`"${first}" and "${second}" are two subjects. Keep one.`);
    const { options, call_options } = values;
    for (const key of SETUP_KEYS) if (value[key] !== undefined) Object.assign(values, { [key]: value[key] });
    if (options) values.options = { ...options, ...value.options };
    if (call_options) values.call_options = { ...call_options, ...value.call_options };
    if (value.options?.type !== undefined && !value.summaryType) delete values.summaryType;
  }
  return {
    kind: ownKind ?? featureKind ?? (values.summaryType ? "summarizer" : "prompt"),
    values,
    layers,
    siteOf: (key) => (layers.findLast(({ value }) => value[key] !== undefined) ?? own).site.at(key),
  };
}

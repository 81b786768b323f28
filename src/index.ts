export type { Drive } from "./bridge/drive-app.ts";
export type { Verdict } from "./core/assertion.ts";
export type { Trial } from "./core/trial.ts";
export { type CaseDefinition, defineFeature, type FeatureDefinition } from "./project/define-feature.ts";
export { type Measurement, type NanoBridge, openBridge } from "./runner/library.ts";

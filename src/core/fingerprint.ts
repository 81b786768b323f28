import { z } from "zod";
import { BACKENDS } from "./profile.ts";

export const UNKNOWN = "unknown";

/** The model of a run in which the browser turned out to have none. */
export const NONE = "none";

/** What answered a run. Any text in it may be `UNKNOWN`. */
export const fingerprintSchema = z.object({
  backend: z.enum(BACKENDS),
  /** True unless the browser's own model answered. */
  standIn: z.boolean(),
  browser: z.string(),
  browserVersion: z.string(),
  model: z.string(),
  modelVersion: z.string(),
  performanceClass: z.string(),
  flags: z.array(z.string()),
  os: z.string(),
  /** By feature: a hash of its prompt, options and code, and the sampling that its sessions reported. */
  features: z.record(z.string(), z.object({ hash: z.string(), sampling: z.string() })),
});
export type Fingerprint = z.infer<typeof fingerprintSchema>;

/** The sentence with which every output says what answered. */
export function whatAnswered({
  backend,
  standIn,
  browser,
  browserVersion,
  model,
  modelVersion,
}: Omit<Fingerprint, "features">): string {
  if (browser === UNKNOWN) return "No model answered: the browser did not start.";
  const where = `${browser} ${browserVersion}`;
  if (backend === "mock") return `No model answered: the mock played scripted replies in ${where}.`;
  if (backend === "replay") return `No model answered: a replay of ${model} in ${where}.`;
  if (backend === "ollama") return `A stand-in answered, not Gemini Nano: ${model} on Ollama, in ${where}.`;
  if (model === NONE) return `No model answered: ${where} has none that is ready.`;
  if (standIn) return `No model answered: ${where} echoed each request.`;
  if (model === UNKNOWN) return `Ran on the built-in AI of ${where}, whose model is unknown.`;
  return `Ran on ${model} ${modelVersion}, built into ${where}.`;
}

import { join, parse, resolve } from "node:path";
import { InputError } from "../core/problem.ts";
import { BACKENDS, type Profile, profileSchema } from "../core/profile.ts";
import { suggest } from "../core/suggest.ts";
import { readSettings, withLists } from "./settings.ts";
import { Problems } from "./site.ts";
import { filesIn, isRecord } from "./source.ts";
import { validate } from "./validate.ts";

const BUILT_IN = new Map<string, Partial<Profile>>([
  ["chrome", { backend: "chrome" }],
  ["chrome-beta", { backend: "chrome", channel: "chrome-beta" }],
  ["mock", { backend: "mock" }],
]);

export const PROFILE_LISTS = ["args", "redact"];

function profileFiles(dir: string): Map<string, string> {
  const paths = filesIn(join(dir, "profiles"), /^[^.].*\.ya?ml$/i);
  return new Map(paths.map((path) => [parse(path).name.normalize(), path]));
}

export function profileNames(dir: string): string[] {
  return [...new Set([...BUILT_IN.keys(), ...profileFiles(dir).keys()])];
}

/** The profile, and the path of its file unless it is built in. */
export function readProfile(dir: string, named?: string): { profile: Profile; path?: string } {
  const name = (named || process.env.NANO_EVALS_PROFILE || "chrome").normalize();
  const path = profileFiles(dir).get(name);
  if (!path) {
    if (BUILT_IN.has(name)) return { profile: { ...profileSchema.parse(BUILT_IN.get(name)), name } };
    throw new InputError(`Unknown profile "${name}". ${suggest(name, profileNames(dir))}`);
  }
  const problems = new Problems();
  const site = readSettings(dir, path, problems);
  const written = withLists(site.value ?? {}, PROFILE_LISTS);
  const implied = BUILT_IN.get(name) ?? { backend: BACKENDS.find((one) => one === name) };
  const settings = validate(profileSchema, site, isRecord(written) ? { ...implied, ...written } : written);
  for (const pattern of settings?.redact.length ? site.at("redact").items : []) {
    try {
      new RegExp(pattern.value as string, "giu");
    } catch (error) {
      // The pattern may spell out the secret that it hides.
      pattern.report(`This is not a regular expression: ${(error as Error).message.split(": ").at(-1)}.`);
    }
  }
  if (settings?.backend === "ollama" && !settings.model) {
    site.at("backend").report('The ollama backend needs a "model", such as one that `ollama list` shows.');
  }
  if (settings?.backend === "replay" && !settings.run) {
    site.at("backend").report(`The replay backend needs a "run": a run's id, a profile's name or a log's path.`);
  }
  problems.throwIfAny();
  return { profile: { ...(settings as Profile), name }, path };
}

/** The profile of this name; by default the one in NANO_EVALS_PROFILE, or else "chrome". */
export async function loadProfile(dir: string, name?: string): Promise<Profile> {
  return readProfile(resolve(dir), name).profile;
}

import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import envPaths from "env-paths";
import { UNKNOWN } from "../core/fingerprint.ts";
import { lock } from "../core/lock.ts";
import type { Channel, Profile } from "../core/profile.ts";
import { everydayFolders } from "./find-browser.ts";
import { SetupError } from "./setup-error.ts";

/** The browser's data folder, with its gigabytes of model. Each channel has its own, since none opens a newer one's. */
export function dataDirOf({ user_data_dir }: Profile, channel: Channel, dir: string): string {
  return user_data_dir ? resolve(dir, user_data_dir) : join(envPaths("nano-evals", { suffix: "" }).cache, channel);
}

function real(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(real(dirname(path)), basename(path));
}

/** Takes the folder for this process, and gives the function that lets it go. */
export function claimDataDir(folder: string): () => void {
  if (everydayFolders().some((everyday) => `${real(folder)}${sep}`.startsWith(`${real(everyday)}${sep}`))) {
    throw new SetupError(
      `${folder} is your everyday browser profile, which nano-evals never touches.`,
      "Remove user_data_dir from the profile.",
    );
  }
  mkdirSync(folder, { recursive: true });
  const inUse = (pid: number): Error =>
    new SetupError(
      `The browser profile in ${folder} is in use by another run (process ${pid}), such as evalite watch.`,
      "Wait for it or stop it, or give this profile a user_data_dir of its own.",
    );
  return lock(join(folder, "nano-evals.lock"), inUse);
}

/** A file of the browser's, which may be missing or half written. */
function readJson<T>(file: string): Partial<T> {
  try {
    return JSON.parse(readFileSync(file, "utf8")) ?? {};
  } catch {
    return {};
  }
}

export interface ModelOnDisk {
  /** Whether any model's files are there, named or not. */
  present: boolean;
  model: string;
  modelVersion: string;
  performanceClass: string;
}

const MODEL_FOLDERS = ["OptGuideManifestModel", "OptGuideOnDeviceModel", "EdgeLLMOnDeviceModel"];

/** Which model the browser has. JavaScript cannot ask, but the data folder tells. */
export function modelOnDisk(folder: string): ModelOnDisk {
  const manifests = MODEL_FOLDERS.map((name) => join(folder, name))
    .filter((path) => existsSync(path))
    .flatMap((path) => readdirSync(path, { recursive: true, encoding: "utf8" }).map((file) => join(path, file)))
    .filter((file) => basename(file) === "manifest.json");
  // An update leaves the older version beside the newer for a while.
  const newest = new Map<string, { name: string; version: string }>();
  for (const file of manifests.sort((a, b) => a.localeCompare(b, "en", { numeric: true }))) {
    const spec = readJson<{ BaseModelSpec: { name?: string; version?: string } }>(file).BaseModelSpec;
    if (spec?.name) newest.set(dirname(dirname(file)), { name: spec.name, version: spec.version ?? UNKNOWN });
  }
  const models = [...newest.values()];
  type LocalState = { optimization_guide: { on_device?: { performance_class?: number } } };
  const onDevice = readJson<LocalState>(join(folder, "Local State")).optimization_guide?.on_device;
  return {
    present: manifests.length > 0,
    model: models.map(({ name }) => name).join(" + ") || UNKNOWN,
    modelVersion: models.map(({ version }) => version).join(" + ") || UNKNOWN,
    performanceClass: String(onDevice?.performance_class ?? UNKNOWN),
  };
}

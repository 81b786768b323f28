import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../core/problem.ts";
import { readHeader } from "./read-run.ts";

const STATE_FOLDER = ".nano-evals";

/** The path of a folder for what we write and git ignores, such as "runs" or "cache". */
export function statePath(dir: string, name: string): string {
  return join(dir, STATE_FOLDER, name);
}

/** `statePath`, made if it is not there. It ignores itself, so that it stays out of git in any project. */
export function stateFolder(dir: string, name: string): string {
  mkdirSync(statePath(dir, name), { recursive: true });
  if (!existsSync(statePath(dir, ".gitignore"))) writeFileSync(statePath(dir, ".gitignore"), "*\n");
  return statePath(dir, name);
}

/** An id that sorts by time and that no other run has. */
export function newRunId(started: Date): string {
  return `${started.toISOString().replace(/[-:.Z]/g, "")}-${randomBytes(2).toString("hex")}`;
}

/** The paths of a project's run logs, newest first. */
export function runFiles(dir: string): string[] {
  const folder = statePath(dir, "runs");
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".jsonl")) : [];
  return names
    .sort()
    .reverse()
    .map((name) => join(folder, name));
}

/** The newest log, of one profile or of any. Reruns of `evalite watch` count only where there is no other. */
export async function newestRun(dir: string, profile?: string): Promise<string> {
  let watched: string | undefined;
  for (const file of runFiles(dir)) {
    const header = await readHeader(file);
    if (profile !== undefined && header.profile !== profile) continue;
    if (!header.watch) return file;
    watched ??= file;
  }
  if (watched) return watched;
  const [which, flag] = profile === undefined ? ["", ""] : [` of the profile "${profile}"`, ` --profile ${profile}`];
  throw new InputError(`There is no run${which} yet. Make one with: nano-evals run${flag}`);
}

/** The log that a user means by a path, a run's id or a profile's name; with none of them, the newest. */
export async function findRun(dir: string, name?: string): Promise<string> {
  if (name === undefined) return newestRun(dir);
  const candidates = [resolve(name), resolve(dir, name), join(statePath(dir, "runs"), `${name}.jsonl`)];
  const file = candidates.find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  if (file) return file;
  if (/[\\/.]|^\d{8}T/.test(name)) throw new InputError({ file: name, message: "There is no such run log." });
  return newestRun(dir, name);
}

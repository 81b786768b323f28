import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { keyOf } from "../core/feature.ts";
import { InputError, type Problem } from "../core/problem.ts";
import type { Reference } from "../core/reference.ts";
import { count } from "../core/text.ts";
import { withheld } from "../store/exportable.ts";
import { findRun, newRunId, runFiles, statePath } from "../store/find-run.ts";
import { readRun } from "../store/read-run.ts";
import { readReference, referenceFile, writeReference } from "../store/reference.ts";
import { claimRun, writeRun } from "../store/run-log.ts";
import { screenshotFolder } from "../store/screenshots.ts";
import { pruneJudge } from "./judge-prune.ts";

function remove(...paths: string[]): void {
  for (const path of paths) rmSync(path, { recursive: true, force: true });
}

function filesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

/** Refuses a run that is still going. */
async function alone(file: string, work: () => Promise<void> | void): Promise<void> {
  const release = claimRun(file);
  try {
    await work();
  } finally {
    release();
  }
}

/** Copies of runs' content that can be made again: the default report, and what a killed process left half written. */
function removeCopies(dir: string): void {
  const drafts = filesIn(statePath(dir, "runs")).filter((file) => file.endsWith(".draft"));
  remove(statePath(dir, "report.html"), ...drafts);
}

async function deleteRuns(dir: string, files: string[]): Promise<string> {
  for (const file of files) {
    const point = join(statePath(dir, "trend"), `${basename(file, ".jsonl")}.json`);
    await alone(file, () => remove(screenshotFolder(file), point, file));
  }
  if (files.length > 0) removeCopies(dir);
  return `Deleted ${count(files.length, "run")}.`;
}

export function pruneByAge(dir: string, before: Date): Promise<string> {
  pruneJudge(dir, { before });
  const isOld = (file: string): boolean => basename(file) < newRunId(before) || statSync(file).mtime < before;
  remove(...filesIn(statePath(dir, "trend")).filter(isOld));
  return deleteRuns(dir, runFiles(dir).filter(isOld));
}

export async function pruneByRun(dir: string, names: string[]): Promise<string> {
  const files = await Promise.all(names.map(async (name) => resolve(await findRun(dir, name))));
  const foreign = files.find((file) => !runFiles(dir).includes(file));
  if (foreign) throw new InputError({ file: foreign, message: "This is not one of this project's run logs." });
  // A log that cannot be read is the likeliest to be deleted.
  const runs = await Promise.all(files.map((file) => readRun(file).catch(() => undefined)));
  const said = await deleteRuns(dir, files);
  pruneJudge(dir, { keys: runs.flatMap((run) => run?.cases.map(keyOf) ?? []) });
  return said;
}

/** Takes the outputs of the named cases out of a reference, and gives their keys. */
function dropOutputs(reference: Reference | undefined, isNamed: (key: string) => unknown): string[] {
  const named = Object.entries(reference?.cases ?? {}).filter(([key]) => isNamed(key));
  for (const [, one] of named) one.output = undefined;
  return named.map(([key]) => key);
}

/** Deletes the cases' content and keeps their counts: a run without its failures would pass gates that it failed. */
export async function pruneByCase(dir: string, names: string[]): Promise<string> {
  const nameOf = (key: string): string | undefined =>
    names.find((name) => key === name || key.slice(key.indexOf("/") + 1) === name);
  const keys = new Set<string>();
  const problems: Problem[] = [];
  let runs = 0;
  for (const file of runFiles(dir)) {
    await alone(file, async () => {
      const run = await readRun(file);
      const named = run.cases.filter((one) => nameOf(keyOf(one)));
      const dropped = dropOutputs(run.reference, nameOf);
      if (named.length + dropped.length === 0) return;
      writeRun(
        file,
        withheld(run, (one) => named.includes(one)),
      );
      const pictures = named.flatMap(({ trials }) => trials.flatMap(({ screenshot }) => screenshot ?? []));
      remove(...pictures.map((picture) => join(screenshotFolder(file), basename(picture))));
      for (const one of named) keys.add(keyOf(one));
      runs++;
    }).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems, {
        file,
        message: "It may still hold the case. Delete it whole with: prune --run",
      });
    });
  }

  for (const file of filesIn(dirname(join(dir, referenceFile(""))))) {
    const profile = /^(.*)\.reference\.json$/.exec(basename(file))?.[1];
    const reference = profile === undefined ? undefined : readReference(dir, profile);
    const dropped = dropOutputs(reference, nameOf);
    for (const key of dropped) keys.add(key);
    if (reference && dropped.length > 0) writeReference(dir, reference);
  }
  pruneJudge(dir, { keys: [...keys, ...names.filter((name) => name.includes("/"))], labels: true });
  removeCopies(dir);

  const found = new Set([...keys].map(nameOf));
  const missing = names.filter((name) => !found.has(name));
  problems.push(...missing.map((name) => ({ message: `No run or reference has a case "${name}".` })));
  if (problems.length > 0) throw new InputError(problems);
  return `Deleted the content of ${[...keys].join(", ")} from ${count(runs, "run")}, and from references, labels and caches.
Golden files, reports that you saved elsewhere and git's history are yours to edit.`;
}

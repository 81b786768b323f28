import { cpSync, existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { keyOf } from "../core/feature.ts";
import { type Fingerprint, NONE, UNKNOWN } from "../core/fingerprint.ts";
import { hash } from "../core/hash.ts";
import { InputError, type Problem } from "../core/problem.ts";
import { type CaseRun, inShard, type Run } from "../core/run.ts";
import { findRun, newRunId, stateFolder } from "./find-run.ts";
import { readHeader, readRun } from "./read-run.ts";
import { writeRun } from "./run-log.ts";

export interface Shard {
  file: string;
  run: Run;
}

const MOST_PROBLEMS = 20;

/** A shard that found no model has ERRORs to show for it, and is no mismatch. */
function modelOf({ model }: Fingerprint): string {
  return model === NONE ? UNKNOWN : model;
}

/** What the shards of one run share, by the words with which a difference is reported. */
const SHARED: Record<string, (run: Run) => unknown> = {
  "number of shards": ({ header }) => header.shard?.of,
  profile: ({ header }) => header.profile,
  commit: ({ header }) => header.commit,
  repeats: ({ header }) => `${header.repeats}${header.quick ? " with --quick" : ""}`,
  filters: ({ header }) => header.filters,
  gates: ({ header }) => [header.gates, header.threshold, header.errorBudget],
  cases: ({ cases }) => cases.map((one) => [keyOf(one), one.hashes, one.slices, one.private, one.unscored]),
  features: ({ header, fingerprint }) => header.features.map((one) => [one, fingerprint.features[one.name]?.hash]),
  reference: ({ reference }) => [reference],
  backend: ({ fingerprint }) => fingerprint.backend,
  browser: ({ fingerprint }) => fingerprint.browser,
  "browser version": ({ fingerprint }) => fingerprint.browserVersion,
  model: ({ fingerprint }) => modelOf(fingerprint),
  "model version": ({ fingerprint }) => fingerprint.modelVersion,
  "performance class": ({ fingerprint }) => fingerprint.performanceClass,
  flags: ({ fingerprint }) => (fingerprint.browser === UNKNOWN ? UNKNOWN : fingerprint.flags.toSorted()),
  system: ({ fingerprint }) => fingerprint.os,
};

/** A shard may not have learnt all of its fingerprint: one whose cases need no model, or whose browser did not start. */
function mismatches(shards: Shard[]): Problem[] {
  return Object.entries(SHARED).flatMap(([what, read]) => {
    const [first, ...rest] = shards
      .map(({ file, run }) => ({ file, value: read(run) }))
      .filter(({ value }) => value !== UNKNOWN);
    const expected = hash(first?.value);
    return rest
      .filter(({ value }) => hash(value) !== expected)
      .map(({ file, value }) => {
        const values = typeof value === "object" ? "" : ` (${value} against ${first?.value})`;
        return {
          file,
          message: `This shard differs from ${first?.file} in its ${what}${values}. Run all shards alike.`,
        };
      });
  });
}

function inOrder(shards: Shard[]): Run[] {
  const whole = shards.filter(({ run }) => !run.header.shard);
  const message = "This is a whole run, not a shard. Shards come from: nano-evals run --shard i/n";
  const problems = whole.length > 0 ? whole.map(({ file }): Problem => ({ file, message })) : mismatches(shards);
  if (problems.length > 0) throw new InputError(problems);

  const of = shards[0]?.run.header.shard?.of ?? 0;
  const runs: Run[] = [];
  for (let index = 1; index <= of && problems.length < MOST_PROBLEMS; index++) {
    const [found, ...doubles] = shards.filter(({ run }) => run.header.shard?.index === index);
    const name = `${index}/${of}`;
    if (found) runs.push(found.run);
    else
      problems.push({
        message: `Shard ${name} is missing. Give its log too, or make it with: nano-evals run --shard ${name}`,
      });
    for (const { file } of doubles)
      problems.push({ file, message: `Shard ${name} is given twice, here and in ${found?.file}.` });
  }
  if (problems.length > 0) throw new InputError(problems);
  return runs;
}

function joinFingerprints(all: Fingerprint[]): Fingerprint {
  const known = (read: (one: Fingerprint) => string | undefined): string =>
    all.map(read).find((value) => value !== undefined && value !== UNKNOWN) ?? UNKNOWN;
  const base = all.find(({ browser }) => browser !== UNKNOWN) ?? (all[0] as Fingerprint);
  const features = Object.entries(base.features).map(([name, feature]) => [
    name,
    { ...feature, sampling: known(({ features }) => features[name]?.sampling) },
  ]);
  return {
    ...base,
    standIn: all.some(({ standIn }) => standIn),
    model: all.every(({ model }) => model === NONE) ? NONE : known(modelOf),
    modelVersion: known(({ modelVersion }) => modelVersion),
    performanceClass: known(({ performanceClass }) => performanceClass),
    features: Object.fromEntries(features),
  };
}

/** The whole run of which these are the shards. A shard that is not finished leaves it incomplete. */
export function joinShards(shards: Shard[], now: Date): Run {
  const runs = inOrder(shards);
  const first = runs[0] as Run;
  const judge = runs.find((run) => run.judge)?.judge;
  const cases = first.cases.map((_, position) => {
    const owner = runs.find(({ header }) => inShard(header, position)) as Run;
    const one = owner.cases[position] as CaseRun;
    return owner.judge?.digest === judge?.digest ? one : { ...one, judgements: [] };
  });
  const stops = runs.flatMap(({ end }, i) => (end?.stopped === undefined ? [] : [`shard ${i + 1}: ${end.stopped}`]));
  return {
    header: {
      ...first.header,
      id: newRunId(now),
      started: runs.map(({ header }) => header.started).sort()[0] as string,
      shard: undefined,
      shards: runs.map(({ header }) => header.id),
    },
    fingerprint: joinFingerprints(runs.map(({ fingerprint }) => fingerprint)),
    reference: first.reference,
    cases,
    judge,
    end: { at: now.toISOString(), stopped: stops[0] },
  };
}

/** The logs that a name stands for. A folder stands for all the shards' logs in and below it. */
async function logsOf(dir: string, name: string): Promise<string[]> {
  if (!statSync(name, { throwIfNoEntry: false })?.isDirectory()) return [await findRun(dir, name)];
  const logs: string[] = [];
  for (const file of readdirSync(name, { recursive: true, encoding: "utf8" }).sort()) {
    if (file.endsWith(".jsonl") && (await readHeader(join(name, file))).shard) logs.push(join(name, file));
  }
  if (logs.length === 0) throw new InputError({ file: name, message: "There is no shard's log in this folder." });
  return logs;
}

/** A trial names its screenshot relative to its log, so the pictures follow the log. */
function copyScreenshots({ file, run }: Shard, folder: string): void {
  const home = resolve(dirname(file));
  if (home === resolve(folder)) return;
  for (const { screenshot } of run.cases.flatMap(({ trials }) => trials)) {
    if (!screenshot?.endsWith(".png")) continue;
    const source = resolve(home, screenshot);
    if (source.startsWith(home + sep) && existsSync(source)) cpSync(source, join(folder, source.slice(home.length)));
  }
}

/** Joins the named shards into a log that is the project's newest. */
export async function merge(dir: string, names: string[]): Promise<Shard> {
  const shards: Shard[] = [];
  for (const name of names) {
    for (const file of await logsOf(dir, name)) shards.push({ file, run: await readRun(file) });
  }
  const run = joinShards(shards, new Date());
  const folder = stateFolder(dir, "runs");
  for (const shard of shards) copyScreenshots(shard, folder);
  const file = join(folder, `${run.header.id}.jsonl`);
  writeRun(file, run);
  return { file, run };
}

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { assess } from "../analysis/assess.ts";
import type { Assessment } from "../analysis/assessment.ts";
import type { Run } from "../core/run.ts";
import { entersTrend, type Point, pointOf, pointSchema, type TrendRun, trendOf } from "../report/trend.ts";
import { runFiles, stateFolder, statePath } from "../store/find-run.ts";
import { readHeader, readRun } from "../store/read-run.ts";

const MOST_RUNS = 30;
/** How much of logs that left no point, such as those fetched from CI, one report reads. The next reads on. */
const MOST_BYTES = 32 * 1024 * 1024;

/** The trend is an extra: a damaged or read-only file costs it one run, and fails no command. */
function orNothing<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/** Keeps a run's rates, so that later reports need not read its log, and CI need not keep it. */
export function keepPoint(dir: string, run: Run, assessment: Assessment): Point | undefined {
  if (!entersTrend(run.header)) return undefined;
  const point = pointOf(run, assessment);
  const name = `${encodeURIComponent(point.id)}.json`;
  orNothing(() => writeFileSync(join(stateFolder(dir, "trend"), name), JSON.stringify(point)));
  return point;
}

function pointsFromLogs(dir: string, profile: string): (id: string) => Promise<Point | undefined> {
  let room = MOST_BYTES;
  return async (id) => {
    if (room <= 0) return undefined;
    const file = join(statePath(dir, "runs"), `${id}.jsonl`);
    const header = await readHeader(file);
    if (header.profile !== profile || !entersTrend(header)) return undefined;
    room -= statSync(file).size;
    const run = await readRun(file);
    return keepPoint(dir, run, assess(run));
  };
}

/** The whole runs of this run's profile, up to it. */
export async function trendUpTo(dir: string, run: Run, assessment: Assessment): Promise<TrendRun[]> {
  if (!entersTrend(run.header)) return [];
  const { id: newest, profile } = run.header;
  const folder = statePath(dir, "trend");
  const files = [...runFiles(dir), ...(orNothing(() => readdirSync(folder)) ?? [])];
  const ids = new Set(files.map((file) => basename(file).replace(/\.jsonl?$/, "")));
  const fromLog = pointsFromLogs(dir, profile);
  const points = new Map([[newest, pointOf(run, assessment)]]);
  for (const id of [...ids].sort().reverse()) {
    if (points.size >= MOST_RUNS) break;
    if (id === newest) continue;
    const point =
      orNothing(() => pointSchema.parse(JSON.parse(readFileSync(join(folder, `${id}.json`), "utf8")))) ??
      (await fromLog(id).catch(() => undefined));
    if (point?.profile === profile && point.id < newest) points.set(point.id, point);
  }
  return trendOf([...points.values()].sort((a, b) => (a.id < b.id ? -1 : 1)));
}

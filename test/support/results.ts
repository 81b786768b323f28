import { findRun } from "../../src/store/find-run.ts";
import { readRun } from "../../src/store/read-run.ts";

/** A project's newest run, with its cases by id, and each case's outcomes as letters: P, F, E, or U for unscored. */
export async function lastRun(dir: string) {
  const file = await findRun(dir);
  const run = await readRun(file);
  const cases: Record<string, any> = Object.fromEntries(run.cases.map((one) => [one.id, one]));
  const letters = Object.fromEntries(
    run.cases.map(({ id, trials }) => [id, trials.map(({ outcome }) => outcome[0]?.toUpperCase()).join("")]),
  );
  return { file, run, cases, letters };
}

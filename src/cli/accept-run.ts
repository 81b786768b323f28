import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { accept } from "../analysis/accept.ts";
import { assess } from "../analysis/assess.ts";
import { topUpOf } from "../analysis/top-up.ts";
import { InputError } from "../core/problem.ts";
import { acceptedLines } from "../report/comparison-accepted.ts";
import { exportable } from "../store/exportable.ts";
import { findRun, newestRun } from "../store/find-run.ts";
import { readRun } from "../store/read-run.ts";
import { readReference, referenceFile, writeReference } from "../store/reference.ts";

export async function acceptRun(
  name: string | undefined,
  { dir, profile }: { dir: string; profile?: string },
): Promise<void> {
  if (!existsSync(join(dir, "golden"))) {
    throw new InputError(`There is no golden/ in ${resolve(dir)}. Name the project's folder with --dir.`);
  }
  const file = name === undefined ? await newestRun(dir, profile) : await findRun(dir, name);
  const run = exportable(await readRun(file));
  const own = run.header.profile;
  if (profile !== undefined && profile !== own) {
    throw new InputError({
      file,
      message: `This is a run of the profile "${own}", and cannot be the reference of "${profile}".`,
    });
  }
  const accepted = accept(run, readReference(dir, own));
  writeReference(dir, accepted.reference);
  const written = relative(".", join(dir, referenceFile(own)));
  console.log(acceptedLines(run, assess(run), accepted, written, topUpOf(run, accepted.reference)).join("\n"));
}

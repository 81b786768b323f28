import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { whyIncomplete } from "../analysis/assess.ts";
import { compare } from "../analysis/comparison.ts";
import { type Side, sideOfReference, sideOfRun } from "../analysis/side.ts";
import { InputError } from "../core/problem.ts";
import { printable } from "../core/text.ts";
import { comparisonLines, overviewLines } from "../report/comparison.ts";
import { exportable } from "../store/exportable.ts";
import { findRun } from "../store/find-run.ts";
import { readRun } from "../store/read-run.ts";
import { readReference, readReferenceFile } from "../store/reference.ts";

async function readSide(dir: string, name?: string): Promise<Side> {
  if (name && /\.json$/i.test(name)) {
    const path = [resolve(name), resolve(dir, name), resolve(dir, "profiles", name)].find(existsSync);
    if (!path) throw new InputError({ file: name, message: "There is no such reference." });
    return sideOfReference(readReferenceFile(path, name));
  }
  const run = exportable(await readRun(await findRun(dir, name)));
  const incomplete = whyIncomplete(run);
  if (incomplete) console.error(printable(`${run.header.id}  ${incomplete}`));
  return sideOfRun(run);
}

/** A run on its own is set against its profile's reference. */
function referenceOf(dir: string, { kind, profile }: Side): Side {
  const reference = kind === "run" && readReference(dir, profile);
  if (reference) return sideOfReference(reference);
  const why = kind === "run" ? `The profile "${profile}" has no reference to compare with.` : "That is one reference.";
  throw new InputError(`${why} Name two sides, as in: nano-evals compare chrome chrome-beta`);
}

export async function compareSides(
  names: string[],
  { dir, all, json }: { dir: string; all?: boolean; json?: boolean },
): Promise<void> {
  const first = await readSide(dir, names[0]);
  const comparisons = names.length > 1 ? [] : [compare(referenceOf(dir, first), first)];
  for (const name of names.slice(1)) comparisons.push(compare(first, await readSide(dir, name)));

  if (json) return console.log(printable(JSON.stringify({ comparisons })));
  const blocks = comparisons.map((one) => comparisonLines(one, all ? Number.POSITIVE_INFINITY : undefined));
  if (comparisons.length > 1) blocks.push(overviewLines(comparisons, names.slice(1)));
  console.log(blocks.map((lines) => lines.join("\n")).join("\n\n\n"));
}

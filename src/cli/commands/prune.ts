import { resolve } from "node:path";
import { InputError } from "../../core/problem.ts";
import { printable } from "../../core/text.ts";
import { command, list } from "../command.ts";

const HOURS: Record<string, number> = { h: 1, d: 24, w: 7 * 24 };

function parseAge(text: string): Date {
  const [, amount, unit = "d"] = /^(\d{1,5})\s*(h|hours?|d|days?|w|weeks?)?$/i.exec(text) ?? [];
  if (amount === undefined) throw new InputError(`--older-than takes an age such as 12h, 30d or 2w, not "${text}".`);
  return new Date(Date.now() - Number(amount) * (HOURS[unit.charAt(0).toLowerCase()] ?? 24) * 3_600_000);
}

export default command("prune", "Delete stored runs by age or name, or one case's content from all of them.", [
  "prune --older-than 30d",
  "prune --run 20270104T101500000-3f2a",
  "prune --case summarize-selection/kettle-warning",
])
  .option("--older-than <age>", "runs and cached grades older than this, such as 12h, 30d or 2w", parseAge)
  .option("--run <runs...>", "these runs, by id or path", list)
  .option("--case <cases...>", "these cases' inputs, outputs, screenshots and labels, by id or feature/id", list)
  .action(async (flags: { dir: string; olderThan?: Date; run?: string[]; case?: string[] }) => {
    const { olderThan, run, case: cases } = flags;
    // Two of them could mean "both" or "either", and a deletion is no place to guess.
    if ([olderThan, run, cases].filter(Boolean).length !== 1) {
      throw new InputError("Say what to delete with one of --older-than, --run and --case.");
    }
    const { pruneByAge, pruneByCase, pruneByRun } = await import("../../runner/prune.ts");
    const dir = resolve(flags.dir);
    const said = olderThan ? pruneByAge(dir, olderThan) : run ? pruneByRun(dir, run) : pruneByCase(dir, cases ?? []);
    console.log(printable(await said));
  });

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { userInfo } from "node:os";
import { InputError } from "../core/problem.ts";
import { count, printable } from "../core/text.ts";
import { isModel } from "../judge/labels/own.ts";
import { loadJudgeProject } from "../runner/judge-files.ts";
import { Review } from "../runner/review.ts";
import { serveReview } from "../runner/review-server.ts";
import { exportSheet, readSheet } from "../runner/review-sheet.ts";
import { openLog } from "./open-log.ts";

export interface ReviewOptions {
  dir: string;
  by?: string;
  port?: string;
  export?: string;
  import?: string;
}

function whoIsHere(dir: string): string {
  return (
    spawnSync("git", ["config", "user.name"], { cwd: dir, encoding: "utf8" }).stdout?.trim() || userInfo().username
  );
}

function writeSheet(review: Review, file: string): void {
  try {
    // The file that is there may hold someone's decisions.
    writeFileSync(file, exportSheet(review), { flag: "wx" });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const message = code === "EEXIST" ? "This file is there already. Name another." : `It cannot be written (${code}).`;
    throw new InputError({ file, message });
  }
}

export async function reviewCommand(name: string | undefined, options: ReviewOptions): Promise<void> {
  const log = await openLog(options.dir, name);
  const by = options.by?.trim() || whoIsHere(options.dir);
  const review = new Review(log, await loadJudgeProject(options.dir), by);
  const { run, answered, decided } = review.overview();
  const say = (text: string): void => console.log(printable(text));
  say(`Run ${run}. ${answered}`);
  const hidden = log.run.cases.filter((one) => one.rubrics.length > 0 && (one.private || one.capture === "metrics"));
  if (hidden.length > 0) say(`Left out: ${count(hidden.length, "case")} whose content is private or withheld.`);

  if (options.import) {
    const answers = readSheet(review, options.import);
    await review.decide(answers);
    say(`Saved ${count(answers.length, "new decision")}.`);
  } else if (decided.length === 0) {
    say("No output of this run has a rubric to decide.");
  } else if (options.export) {
    writeSheet(review, options.export);
    say(
      `Wrote ${count(decided.length, "output")}. Fill in "decision", then: nano-evals review --import ${options.export}`,
    );
  } else {
    if (isModel(by)) throw new InputError(`A decision is a person's. If "${by}" is one, pass --by "person:${by}".`);
    const { port } = (await serveReview(review, Number(options.port ?? 0))).address() as AddressInfo;
    say(`${decided.filter((done) => !done).length} of ${count(decided.length, "output")} to decide, as ${by}.`);
    say(`Open http://127.0.0.1:${port}/ and press Ctrl+C here when you are done. Each decision is saved at once.`);
  }
}

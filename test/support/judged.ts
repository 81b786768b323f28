import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readRun } from "../../src/store/read-run.ts";
import { writeRun } from "../../src/store/run-log.ts";
import { project } from "./project.ts";
import { aCase, aRun } from "./runs.ts";

/** A case with only a rubric, and a trial for each output. */
export function rubricCase(id: string, outputs, rest = {}) {
  const trials = outputs.map((output, n) => ({ n, request: "r", outcome: "unscored", output }));
  const rubrics = [{ rubric: "kind", sentence: false }];
  return aCase(id, "", { assertions: [], unscored: "only-rubrics", rubrics, trials, ...rest });
}

/** A label file with so many rows of each class, which the fake judge gets right. */
export function labelFile(passes: number, fails: number, by = "Ada") {
  const rows = (n, word, label) => Array.from({ length: n }, (_, i) => `${word} ${i},${label},${by}\n`).join("");
  return `output,label,by\n${rows(passes, "good", "PASS")}${rows(fails, "bad", "FAIL")}`;
}

/** A project with the rubric "kind" and one stored run of these cases. */
export function judgedProject(cases, files = {}, rest = {}) {
  const made = project({ "judge/rubrics/kind.yaml": { question: "Is it kind?" }, ...files });
  const run = aRun(cases, {}, rest);
  const file = join(made.dir, ".nano-evals/runs", `${run.header.id}.jsonl`);
  mkdirSync(join(file, ".."), { recursive: true });
  writeRun(file, run);
  const everyByte = () =>
    readdirSync(made.dir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"))
      .join("\n");
  return { ...made, file, everyByte, run: () => readRun(file) };
}

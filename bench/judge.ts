// The judge against promptfoo's llm-rubric: the same model, the same held-out rows, one after the other.
// Usage: PROMPTFOO=<its executable> npm run bench:judge -- <model> <rows for each rubric> [rubric...]
import { mkdtempSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { type Compared, measureAgreement } from "../src/analysis/agreement.ts";
import { outcomeOf } from "../src/analysis/agreement-calibration.ts";
import { percent } from "../src/analysis/figures.ts";
import { namedRubrics } from "../src/cli/judge-validate.ts";
import { GradeCache } from "../src/judge/cache.ts";
import { Grading } from "../src/judge/grading.ts";
import { balanced } from "../src/judge/labels/split.ts";
import { ollamaGrader } from "../src/judge/ollama-grader.ts";
import { fitPlainRule } from "../src/judge/plain-rule.ts";
import { readRecord } from "../src/judge/record.ts";
import { compared, scoreLabels, withoutBand } from "../src/judge/score-labels.ts";
import { labelsFor } from "../src/judge/validate.ts";
import { loadJudgeProject } from "../src/runner/judge-files.ts";
import { llmRubric } from "./judge-promptfoo.ts";

const [model, rows, ...names] = process.argv.slice(2);
const { PROMPTFOO } = process.env;
if (!model || !rows || !PROMPTFOO) throw new Error("Give PROMPTFOO, a model and a number of rows.");
if (Object.values(networkInterfaces()).some((addresses) => addresses?.some(({ internal }) => !internal))) {
  throw new Error("promptfoo posts telemetry. Run this in a network namespace that has loopback only.");
}

async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const start = performance.now();
  return [await work(), (performance.now() - start) / 1000];
}

function figures(verdicts: Compared[]): string {
  const { agreement, kappa, coverage } = measureAgreement(verdicts);
  return `${percent(agreement ?? 0)} (${kappa?.toFixed(2) ?? "-"})${coverage < 1 ? ` on ${percent(coverage)}` : ""}`;
}

const project = await loadJudgeProject(".", model);
const scratch = mkdtempSync(join(tmpdir(), "bench-judge-"));
const grader = await ollamaGrader(project.settings);
const results: { verdicts: Compared[][]; seconds: number[] }[] = [];

function print(name: string, some: typeof results): void {
  const verdicts = [0, 1, 2, 3].map((column) => some.flatMap((result) => result.verdicts[column] ?? []));
  const seconds = [0, 1, 2].map((column) => some.reduce((sum, result) => sum + (result.seconds[column] ?? 0), 0));
  console.log(`| ${[name, verdicts[0]?.length, ...verdicts.map(figures), ...seconds.map(Math.round)].join(" | ")} |`);
}

console.log(
  "| Rubric | Rows | All | Confident | No model | promptfoo | Verdicts, s | With rationales, s | promptfoo, s |",
);
console.log(`|${" --- |".repeat(9)}`);
// Loads the model, which neither tool is timed on.
await grader.grade("Is water wet? Answer Yes or No.");
for (const known of namedRubrics(project, names)) {
  const record = readRecord(".", known.name, model);
  if (record?.digest !== grader.digest) throw new Error(`First run: nano-evals judge validate ${known.name}`);
  const sides = await labelsFor(known, scratch);
  const labels = balanced(sides.heldOut, Number(rows));
  const rule = fitPlainRule(balanced(sides.development, Number.POSITIVE_INFINITY));

  // As `nano-evals judge` does by default, each FAIL is explained while Ollama still holds its prompt.
  let explaining = 0;
  const withRationales = {
    ...grader,
    async grade(prompt: string) {
      const grade = await grader.grade(prompt);
      if (outcomeOf(grade.score, record) === "fail")
        explaining += (await timed(async () => grader.explain?.(prompt, false)))[1];
      return grade;
    },
  };
  const grading = new Grading(withRationales, new GradeCache(mkdtempSync(join(scratch, "cache-"))));
  const [scored, ours] = await timed(() => scoreLabels(grading, known, labels));
  const [graded, theirs] = await timed(() => llmRubric(PROMPTFOO, model, known.rubric, labels, scratch));
  const plain = labels.map((label) => ({ pass: label.pass, verdict: rule.passes(label) }));
  results.push({
    verdicts: [compared(scored, withoutBand(record)), compared(scored, record), plain, graded.verdicts],
    seconds: [ours - explaining, ours, theirs],
  });
  print(known.name, results.slice(-1));
  console.error(`promptfoo could not read ${graded.unread} of its grader's replies, and counts those as FAIL.`);
}
print("all", results);
rmSync(scratch, { recursive: true });

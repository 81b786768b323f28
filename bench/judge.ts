// The judge against promptfoo's llm-rubric: the same model, the same held-out rows, one after the other.
// Usage: PROMPTFOO=<its executable> npm run bench:judge -- <model> <rows for each rubric> [rubric...]
import { mkdtempSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { type Compared, measureAgreement } from "../src/analysis/agreement.ts";
import { outcomeOf } from "../src/analysis/agreement-calibration.ts";
import { percent } from "../src/analysis/figures.ts";
import { namedRubrics } from "../src/cli/judge-validate.ts";
import { ollamaClient } from "../src/core/ollama-client.ts";
import { GradeCache } from "../src/judge/cache.ts";
import type { Grade } from "../src/judge/grader.ts";
import { Grading } from "../src/judge/grading.ts";
import type { Label } from "../src/judge/labels/label.ts";
import { balanced } from "../src/judge/labels/split.ts";
import { ollamaGrader } from "../src/judge/ollama-grader.ts";
import { fitPlainRule } from "../src/judge/plain-rule.ts";
import type { KnownRubric } from "../src/judge/project.ts";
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
const seconds = { ours: 0, explaining: 0 };

async function gradeOurs(known: KnownRubric): Promise<{ known: KnownRubric; labels: Label[]; verdicts: Compared[][] }> {
  const record = readRecord(".", known.name, grader.model);
  if (record?.digest !== grader.digest) throw new Error(`First run: nano-evals judge validate ${known.name}`);
  const sides = await labelsFor(known, scratch);
  const labels = balanced(sides.heldOut, Number(rows));
  const rule = fitPlainRule(balanced(sides.development, Number.POSITIVE_INFINITY));
  // As `nano-evals judge` does by default, each FAIL is explained while Ollama still holds its prompt.
  const grade = async (prompt: string): Promise<Grade> => {
    const { score } = await grader.grade(prompt);
    const [, took] = await timed(async () => outcomeOf(score, record) === "fail" && grader.explain?.(prompt, false));
    seconds.explaining += took;
    return { score };
  };
  const grading = new Grading({ ...grader, grade }, new GradeCache(scratch));
  const [scored, took] = await timed(() => scoreLabels(grading, known, labels));
  seconds.ours += took;
  const plain = labels.map((label) => ({ pass: label.pass, verdict: rule.passes(label) }));
  return { known, labels, verdicts: [compared(scored, withoutBand(record)), compared(scored, record), plain] };
}

// Each tool asks for another size of context, and so loads the model again. Neither is timed on that.
await grader.grade("Is water wet? Answer Yes or No.");
const results = [];
for (const known of namedRubrics(project, names)) results.push(await gradeOurs(known));
await ollamaClient().generate({ model, prompt: "" });
const asked = results.flatMap(({ known, labels }) => labels.map((label) => ({ ...label, ...known.rubric })));
const [{ verdicts, unread }, theirs] = await timed(() => llmRubric(PROMPTFOO, model, asked, scratch));
rmSync(scratch, { recursive: true });

const table = results.map(({ known, labels, verdicts: ours }) => ({
  name: known.name,
  columns: [...ours, verdicts.splice(0, labels.length)],
}));
const all = [0, 1, 2, 3].map((column) => table.flatMap(({ columns }) => columns[column] ?? []));
console.log(`| Rubric | Rows | All verdicts | Confident verdicts | No model | promptfoo |\n|${" --- |".repeat(6)}`);
for (const { name, columns } of [...table, { name: "all", columns: all }]) {
  console.log(`| ${[name, columns[0]?.length, ...columns.map(figures)].join(" | ")} |`);
}
const against = (ours: number): string => `${ours.toFixed(0)} s, ${(theirs / ours).toFixed(1)}x`;
console.log(`\npromptfoo: ${theirs.toFixed(0)} s. It could not read ${unread} replies, and counts those as FAIL.`);
console.log(`nano-evals: ${against(seconds.ours)}; without rationales ${against(seconds.ours - seconds.explaining)}.`);

import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { InputError } from "../core/problem.ts";
import { EXIT_CODES } from "../core/status.ts";
import { suggest } from "../core/suggest.ts";
import { count, textOf } from "../core/text.ts";
import type { JudgeProject, KnownRubric } from "../judge/project.ts";
import { writeRecord } from "../judge/record.ts";
import type { ScoredLabel } from "../judge/score-labels.ts";
import { spreadsheet } from "../judge/spreadsheet.ts";
import { labelsFor, validateRubric } from "../judge/validate.ts";
import { firstOf, paragraph, section } from "../report/layout.ts";
import { conclusionLines, validationLines } from "../report/validation.ts";
import { loadJudgeProject } from "../runner/judge-files.ts";
import { DISAGREEMENTS_FOLDER, DOWNLOADS_FOLDER } from "../runner/judge-folders.ts";
import { openGrading } from "../runner/judge-open.ts";
import { stateFolder } from "../store/find-run.ts";
import { Progress } from "./progress.ts";

export interface ValidateOptions {
  dir: string;
  rows: number;
  developmentRows?: number;
  model?: string;
  cloud?: boolean;
  json?: boolean;
}

/** The rubrics with these names or, with no name, all that have something to be validated on. */
export function namedRubrics({ rubrics }: JudgeProject, names: string[]): KnownRubric[] {
  if (names.length === 0) return [...rubrics.values()].filter(({ own, descriptor }) => descriptor || own.length > 0);
  return names.map((name) => {
    const known = rubrics.get(name.normalize());
    if (!known) throw new InputError(`Unknown rubric "${name}". ${suggest(name, [...rubrics.keys()])}`);
    return known;
  });
}

function disagreementLines(dir: string, rubric: string, labels: ScoredLabel[]): string[] {
  const rows = labels.map(({ pass, score, input, expected, output, rationale }) => ({
    people: pass ? "PASS" : "FAIL",
    score: score?.toFixed(2),
    input: textOf(input),
    expected: textOf(expected),
    output: textOf(output),
    rationale,
  }));
  const file = join(stateFolder(dir, DISAGREEMENTS_FOLDER), `${rubric}.csv`);
  writeFileSync(file, spreadsheet(["people", "score", "input", "expected", "output", "rationale"], rows));
  return section(
    `The surest disagreements (all are in ${relative(dir, file)})`,
    firstOf(rows, 3, "disagreement", ({ people, output }) => paragraph(`  people ${people}  `, output, 3)),
  );
}

export async function validateCommand(names: string[], options: ValidateOptions): Promise<number> {
  const project = await loadJudgeProject(options.dir, options.model);
  const { dir } = project;
  const rubrics = namedRubrics(project, names);
  const records = [];
  for (const known of rubrics) {
    const sides = await labelsFor(known, stateFolder(dir, DOWNLOADS_FOLDER));
    const grading = await openGrading(project, options);
    const bar = new Progress();
    const progress = (done: number, total: number): void => bar.update(`rows of ${known.name}`, done, total);
    const { record, disagreements, error } = await validateRubric(grading, known, sides, options, progress).finally(
      () => bar.clear(),
    );
    records.push(record);
    const notes = [
      ...(error ? [`${count(record.rows.errors, "row")} got an ERROR. ${error}`] : []),
      ...(known.modelLabelled > 0 ? [`Left out ${count(known.modelLabelled, "label")} that a model made.`] : []),
      `Wrote ${writeRecord(dir, record)}.`,
    ];
    const parts = [
      validationLines(record),
      disagreementLines(dir, known.name, disagreements),
      [...notes.flatMap((note) => paragraph("", note)), ...conclusionLines(record)],
    ];
    const text = parts.flatMap((lines) => (lines.length > 0 ? [...lines, ""] : [])).join("\n");
    (options.json ? console.error : console.log)(text);
  }
  if (options.json) console.log(JSON.stringify(names.length === 1 ? records[0] : records));
  return records.every(({ counts }) => counts) ? EXIT_CODES.passed : EXIT_CODES.failed;
}

import { existsSync, readdirSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import type { z } from "zod";
import type { Case } from "../core/feature.ts";
import { packagePath } from "../core/package.ts";
import type { Problem } from "../core/problem.ts";
import { descriptorSchema } from "../judge/labels/descriptor.ts";
import type { JudgeProject, KnownRubric } from "../judge/project.ts";
import { missingField, type Rubric, rubricSchema } from "../judge/rubric.ts";
import { type JudgeSettings, judgeSettingsSchema } from "../judge/settings.ts";
import { readSettings } from "../project/settings.ts";
import { Problems } from "../project/site.ts";
import { validate } from "../project/validate.ts";

/** The YAML files of a folder by name: those that ship, and over them the project's own. */
function readFolder<T>(dir: string, folder: string, schema: z.ZodType<T>, problems: Problems): Map<string, T> {
  const found = new Map<string, T>();
  for (const root of [packagePath(folder), join(dir, folder)].filter(existsSync)) {
    for (const name of readdirSync(root).filter((file) => /^[^.].*\.ya?ml$/i.test(file))) {
      const value = validate(schema, readSettings(dir, join(root, name), problems));
      if (value) found.set(parse(name).name.normalize(), value);
    }
  }
  problems.throwIfAny();
  return found;
}

function readRubrics(dir: string): Map<string, Rubric> {
  return readFolder(dir, "judge/rubrics", rubricSchema, new Problems());
}

/** The cases that lack what one of their rubrics needs. Throws for a rubric file that is not sound. */
export function rubricProblems(dir: string, cases: Case[]): Problem[] {
  const named = cases.flatMap((one) => one.rubrics.flatMap((use) => (use.sentence ? [] : [{ one, name: use.rubric }])));
  if (named.length === 0) return [];
  const rubrics = readRubrics(dir);
  return named.flatMap(({ one, name }) => {
    const rubric = rubrics.get(name);
    const missing = rubric && missingField(rubric, one);
    return missing ? [{ ...one.place, message: `The rubric "${name}" needs "${missing}". Add it to this case.` }] : [];
  });
}

/** `model`, or else NANO_EVALS_JUDGE_MODEL, overrides the file's. */
export function readJudgeSettings(dir: string, model = process.env.NANO_EVALS_JUDGE_MODEL): JudgeSettings {
  const path = ["judge.yaml", "judge.yml"].map((name) => resolve(dir, "judge", name)).find(existsSync);
  const problems = new Problems();
  const site = path && readSettings(resolve(dir), path, problems);
  const settings = site ? validate(judgeSettingsSchema, site, site.value ?? {}) : undefined;
  problems.throwIfAny();
  return judgeSettingsSchema.parse({ ...settings, ...(model && { model }) });
}

export async function loadJudgeProject(folder: string, model?: string): Promise<JudgeProject> {
  const dir = resolve(folder);
  const settings = readJudgeSettings(dir, model);
  const descriptors = readFolder(dir, "labels/public", descriptorSchema, new Problems());
  const rubrics = new Map<string, KnownRubric>();
  for (const [name, rubric] of readRubrics(dir)) {
    rubrics.set(name, { name, rubric, descriptor: descriptors.get(name), own: [], modelLabelled: 0 });
  }
  const { readOwnLabels } = await import("./judge-labels.ts");
  readOwnLabels(dir, rubrics);
  return { dir, settings, rubrics };
}

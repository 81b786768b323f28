import { resolve } from "node:path";
import { GradeCache } from "../judge/cache.ts";
import { Grading } from "../judge/grading.ts";
import { ollamaGrader } from "../judge/ollama-grader.ts";
import type { JudgeProject } from "../judge/project.ts";
import { stateFolder } from "../store/find-run.ts";
import { GRADES_FOLDER } from "./judge-folders.ts";

export interface OpenOptions {
  /** Lets prompts leave the machine: for the `cloud` model of judge.yaml, or else for an Ollama that is elsewhere. */
  cloud?: boolean;
  signal?: AbortSignal;
}

export async function openGrading({ dir, settings }: JudgeProject, options: OpenOptions): Promise<Grading> {
  const path = options.cloud && settings.cloud && resolve(dir, "judge", settings.cloud.replaceAll("\\", "/"));
  const grader = path
    ? await (await import("../judge/cloud-grader.ts")).cloudGrader(path, settings.timeout)
    : await ollamaGrader(settings, options);
  return new Grading(grader, new GradeCache(stateFolder(dir, GRADES_FOLDER)), options.signal);
}

import { rmSync } from "node:fs";
import { GradeCache } from "../judge/cache.ts";
import { forgetReviewed } from "../judge/labels/reviewed.ts";
import { statePath } from "../store/find-run.ts";
import { DISAGREEMENTS_FOLDER, GRADES_FOLDER } from "./judge-folders.ts";

export interface JudgePruning {
  /** Deletes the grades that were cached before this time. */
  before?: Date;
  /** Deletes the cached grades of these cases. */
  keys?: string[];
  /** The cases are to be gone altogether, so the labels that review made of them go too. */
  labels?: boolean;
}

export function pruneJudge(dir: string, { before, keys = [], labels }: JudgePruning): void {
  const cache = new GradeCache(statePath(dir, GRADES_FOLDER));
  if (before) cache.forgetBefore(before);
  for (const key of keys) cache.forget(key);
  if (!labels) return;
  forgetReviewed(dir, keys);
  // These quote labels, and validating writes them again.
  rmSync(statePath(dir, DISAGREEMENTS_FOLDER), { recursive: true, force: true });
}

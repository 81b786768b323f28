import { existsSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { packagePath } from "../core/package.ts";

/** The project's own rubrics, and those that ship with nano-evals. */
export function rubricNamesIn(dir: string): string[] {
  const folders = [join(dir, "judge", "rubrics"), packagePath("judge", "rubrics")].filter(existsSync);
  return [...new Set(folders.flatMap((folder) => readdirSync(folder).map((name) => parse(name).name.normalize())))];
}

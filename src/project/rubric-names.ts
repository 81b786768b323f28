import { join, parse } from "node:path";
import { packagePath } from "../core/package.ts";
import { filesIn } from "./source.ts";

/** The project's own rubrics, and those that ship with nano-evals. */
export function rubricNamesIn(dir: string): string[] {
  const folders = [join(dir, "judge", "rubrics"), packagePath("judge", "rubrics")];
  return [
    ...new Set(folders.flatMap((folder) => filesIn(folder, /^[^.]/)).map((path) => parse(path).name.normalize())),
  ];
}

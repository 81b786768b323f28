import { existsSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { addLabel } from "../judge/labels/own.ts";
import type { KnownRubric } from "../judge/project.ts";
import { Problems } from "../project/site.ts";
import { userFile } from "../project/source.ts";
import { readNamedRows } from "./judge-rows.ts";

/** Adds the labels in `labels/` to their rubrics. A path names its rubric up to the first dot or folder. */
export function readOwnLabels(dir: string, rubrics: Map<string, KnownRubric>): void {
  const folder = join(dir, "labels");
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const problems = new Problems();
  for (const path of paths.sort().filter((one) => !one.split(sep).some((part) => /^(\.|~\$)/.test(part)))) {
    const source = userFile(dir, join(folder, path));
    const { file } = source;
    if (/\.(xlsx?|ods|numbers|json)$/i.test(path)) problems.add({ file, message: "Save labels as CSV or JSON Lines." });
    if (!/\.(csv|tsv|jsonl|ndjson)$/i.test(path)) continue;
    const rubric = path.normalize().replace(/[./\\].*/, "");
    for (const { line, values } of readNamedRows(source, ["output", "label"])) {
      const message = addLabel(values, rubric, rubrics);
      if (message) problems.add({ file, line, message });
    }
  }
  problems.throwIfAny();
}

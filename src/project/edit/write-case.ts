import { existsSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Feature } from "../../core/feature.ts";
import type { JsonObject } from "../../core/json.ts";
import { InputError } from "../../core/problem.ts";
import type { Project } from "../../core/project.ts";
import { parseYaml } from "../formats/yaml.ts";
import { privateFolders } from "../golden-files.ts";
import { isRecord, type UserFile, userFile } from "../source.ts";
import { slugOf } from "../written.ts";
import { appendToYaml, toYaml } from "./append-yaml.ts";
import { editFile, writeWhole } from "./edit-file.ts";

function appendCase(file: UserFile, feature: string, written: JsonObject): (() => void) | undefined {
  return editFile(file, (text) => {
    const { value } = parseYaml(text, file.file);
    if (Array.isArray(value)) return appendToYaml(text, [], { feature, ...written });
    return isRecord(value) && "cases" in value
      ? appendToYaml(text, ["cases"], (value.feature ?? feature) === feature ? written : { feature, ...written })
      : undefined;
  });
}

/** Adds a case to its feature's YAML file, or else to a file of reported bugs, and returns what undoes that. */
export function writeCase({ dir, profile }: Project, feature: Feature, written: JsonObject): () => void {
  const own = userFile(dir, resolve(dir, feature.place.file));
  const undo = !written.private && /\.ya?ml$/i.test(own.path) && appendCase(own, feature.name, written);
  if (undo) return undo;
  const hidden = join(dir, "golden", "private");
  const folder = written.private ? (privateFolders(dir, profile)[0] ?? hidden) : dirname(own.path);
  const file = userFile(dir, join(folder, `${slugOf(feature.name)}.bugs.yaml`));
  if (existsSync(file.path)) {
    const appended = appendCase(file, feature.name, written);
    if (appended) return appended;
    throw new InputError({ file: file.file, message: 'A case cannot be added here. Make "cases" a plain list.' });
  }
  writeWhole(file, `${toYaml({ feature: feature.name, cases: [written] })}\n`);
  // The project's own .gitignore may not know of the folder.
  if (folder === hidden && !existsSync(join(hidden, ".gitignore"))) writeFileSync(join(hidden, ".gitignore"), "*\n");
  return () => rmSync(file.path);
}

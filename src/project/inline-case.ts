import { join, resolve } from "node:path";
import type { Case } from "../core/feature.ts";
import { Attachments } from "./attachments.ts";
import { buildCase } from "./build-case.ts";
import { parentOf } from "./build-feature.ts";
import { requirePlainData } from "./plain-data.ts";
import { rubricNamesIn } from "./rubric-names.ts";
import { type CaseDefinition, caseSchema } from "./schema.ts";
import { Problems, Site } from "./site.ts";
import { marksPrivate, nameOf, readWritten } from "./written.ts";

/** One case written in code, which needs no id, feature or assertion. Its paths are relative to `folder`. */
export async function inlineCase(folder: string, definition: CaseDefinition): Promise<Case> {
  const dir = resolve(folder);
  const problems = new Problems();
  const source = {
    path: join(dir, "case"),
    file: "case",
    private: marksPrivate(definition),
    value: definition,
    locate: () => ({}),
  };
  requirePlainData(source);
  const own = readWritten(caseSchema, new Site(source, problems));
  const result = buildCase(
    own,
    parentOf(nameOf(own.value.feature ?? "inline"), undefined, rubricNamesIn(dir), new Attachments(dir)),
  );
  problems.throwIfAny();
  return result?.built as Case;
}

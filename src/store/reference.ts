import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { InputError } from "../core/problem.ts";
import { REFERENCE_FORMAT, type Reference, referenceSchema } from "../core/reference.ts";
import { replaceFile } from "../core/replace-file.ts";
import { messageOf } from "../core/text.ts";

/** Relative to the project. */
export function referenceFile(profile: string): string {
  // The name may come from a log that was fetched from elsewhere.
  if (/[\\/]/.test(profile)) throw new InputError(`"${profile}" is not the name of a profile.`);
  return `profiles/${profile}.reference.json`;
}

/** `file` is what messages call it. */
export function readReferenceFile(path: string, file: string): Reference {
  const refusal = (cause: string, line?: number): InputError =>
    new InputError({ file, line, message: `Cannot read this reference: ${cause}` });
  const remedy = "Restore it from git, or delete it and accept a run.";
  let text = "";
  try {
    text = new TextDecoder().decode(readFileSync(path));
    const written = JSON.parse(text);
    if (written?.format > REFERENCE_FORMAT) {
      throw refusal(
        `it has format ${written.format}, and this nano-evals reads up to ${REFERENCE_FORMAT}. Upgrade nano-evals.`,
      );
    }
    return referenceSchema.parse(written);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const lineAt = (offset: number): number => text.slice(0, offset).split("\n").length;
    const conflict = text.search(/^<{7} /m);
    if (conflict >= 0)
      throw refusal("it has a merge conflict. Keep one side whole, then accept a run.", lineAt(conflict));
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    if (issue) throw refusal(`${issue.path.join(".") || "its content"}: ${issue.message}. ${remedy}`);
    const offset = /at position (\d+)/.exec(messageOf(error))?.[1];
    throw refusal(`${messageOf(error)}. ${remedy}`, offset === undefined ? undefined : lineAt(Number(offset)));
  }
}

export function readReference(dir: string, profile: string): Reference | undefined {
  const file = referenceFile(profile);
  return existsSync(join(dir, file)) ? readReferenceFile(join(dir, file), file) : undefined;
}

/** Gives each case one line, in order of keys, so that a diff shows which cases moved. It appears whole or not at all. */
export function writeReference(dir: string, { cases, ...rest }: Reference): void {
  const lines = Object.keys(cases)
    .sort()
    .map((key) => `    ${JSON.stringify(key)}: ${JSON.stringify(cases[key])}`);
  const text = `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "cases": {\n${lines.join(",\n")}\n  }\n}\n`;
  const path = join(dir, referenceFile(rest.profile));
  mkdirSync(dirname(path), { recursive: true });
  replaceFile(path, (draft) => writeFileSync(draft, text));
}

import { existsSync, mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../core/problem.ts";
import { replaceFile } from "../../core/replace-file.ts";
import type { UserFile } from "../source.ts";

/** Writes all or nothing, so that a full disk or a watcher never meets half a golden file. */
export function writeWhole({ path, file }: UserFile, text: string): void {
  const [target, mode] = existsSync(path) ? [realpathSync(path), statSync(path).mode] : [path, undefined];
  try {
    mkdirSync(dirname(target), { recursive: true });
    replaceFile(target, (draft) => writeFileSync(draft, text, { mode }));
  } catch (error) {
    throw new InputError({ file, message: `It cannot be written (${(error as NodeJS.ErrnoException).code}).` });
  }
}

/**
 * Changes a file's text, if `edit` gives another, and returns what undoes that.
 * `edit` sees neither a byte order mark nor Windows line ends, and the file keeps both.
 */
export function editFile(source: UserFile, edit: (text: string) => string | undefined): (() => void) | undefined {
  const original = readFileSync(source.path, "utf8");
  const edited = edit(original.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
  if (edited === undefined) return undefined;
  const lineEnd = /\r\n?|\n/.exec(original)?.[0] ?? "\n";
  writeWhole(source, (original.startsWith("\ufeff") ? "\ufeff" : "") + edited.replaceAll("\n", lineEnd));
  return () => writeWhole(source, original);
}

import { existsSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** Has `write` fill a hidden draft, which then takes the file's place: a reader finds it whole or not at all. */
export function replaceFile(path: string, write: (draft: string) => void): void {
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}.draft`);
  try {
    write(draft);
    renameSync(draft, path);
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

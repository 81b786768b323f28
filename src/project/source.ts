import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "../core/limits.ts";
import { InputError, type Place } from "../core/problem.ts";
import { relativePath } from "../core/relative-path.ts";

/** The keys and indexes that lead to a value. */
export type Path = readonly PropertyKey[];
export type Position = Omit<Place, "file">;

/** A user's file. `path` is absolute, and `file` is what messages call it. */
export interface UserFile {
  path: string;
  file: string;
  /** Whether it lies in a private folder. */
  private: boolean;
}

/** What a file holds, whatever its format. */
export interface Content {
  value: unknown;
  /** Where a value is written or, if it is not, the nearest one around it. */
  locate(path: Path): Position;
}

export interface Source extends UserFile, Content {}

export function userFile(dir: string, path: string, isPrivate = false): UserFile {
  return { path, file: relativePath(dir, path), private: isPrivate };
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The paths in a folder, which need not exist, whose names fit a pattern. */
export function filesIn(folder: string, pattern: RegExp): string[] {
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
  return names
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => join(folder, name));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const SIZE_LIMIT = `the limit of ${LIMITS.fileBytes / 1024 / 1024} MB`;

export function unreadable(file: string, error: unknown): InputError {
  const { code } = error as NodeJS.ErrnoException;
  return new InputError({
    file,
    message: code === "ENOENT" ? "There is no such file." : `It cannot be read (${code}).`,
  });
}

export function readBytes({ path, file }: UserFile): Buffer {
  try {
    if (statSync(path).size <= LIMITS.fileBytes) return readFileSync(path);
  } catch (error) {
    throw unreadable(file, error);
  }
  throw new InputError({ file, message: `This file is over ${SIZE_LIMIT}.` });
}

/** A parser's memory grows with the number of values, of which a file within the size limit can have tens of millions. */
const MOST_SEPARATORS = 2_000_000;

function isFlood(text: string): boolean {
  if (text.length <= MOST_SEPARATORS) return false;
  const separator = /\r\n?|[\n,;\t|[{]|[-?] /g;
  let found = 0;
  while (found <= MOST_SEPARATORS && separator.test(text)) found++;
  return found > MOST_SEPARATORS;
}

export function readText(source: UserFile): string {
  const bytes = readBytes(source);
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError({ file: source.file, message: "This file is not UTF-8 text. Save it again as UTF-8." });
  }
  if (!isFlood(text)) return text;
  const message = `This file has more than the limit of ${MOST_SEPARATORS} lines and separators. Split it into several.`;
  throw new InputError({ file: source.file, message });
}

/** `readText`, for a file whose loss, as after a failed export, would otherwise pass for fewer cases or gates. */
export function readFilled(source: UserFile): string {
  const text = readText(source);
  if (text.trim() === "")
    throw new InputError({ file: source.file, message: "This file is empty. Fill it in, or delete it." });
  return text;
}

/** Turns offsets in a text into lines and columns. */
export function positionsIn(text: string): (offset: number) => Required<Position> {
  const starts = [0];
  for (const { index, 0: end } of text.matchAll(/\r\n?|\n/g)) starts.push(index + end.length);
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] as number) + 1 };
  };
}

import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { hash } from "../core/hash.ts";

/** The folder beside a run log that holds its screenshots. */
export function screenshotFolder(logFile: string): string {
  return logFile.replace(/\.jsonl$/, "");
}

/** Keeps the picture of a trial, and gives its path from the log's folder. */
export function saveScreenshot(logFile: string, key: string, n: number, png: Buffer): string {
  const path = `${basename(screenshotFolder(logFile))}/${hash(key)}-${n + 1}.png`;
  mkdirSync(screenshotFolder(logFile), { recursive: true });
  writeFileSync(join(dirname(logFile), path), png);
  return path;
}

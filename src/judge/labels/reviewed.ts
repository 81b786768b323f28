import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hash } from "../../core/hash.ts";
import { replaceFile } from "../../core/replace-file.ts";
import type { Content } from "./label.ts";
import { LABEL_FORMAT } from "./own.ts";

const ENDING = ".review.jsonl";

/** A line of `labels/<rubric>.review.jsonl`. `case` is the key of the case that gave the output. */
export interface Reviewed extends Content {
  label: "PASS" | "FAIL";
  by: string;
  rationale?: string;
  case: string;
}

function rewrite(file: string, change: (rows: Reviewed[]) => Reviewed[]): void {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  const rows = change(lines.flatMap((line) => (line.trim() ? [JSON.parse(line.trim())] : [])));
  if (rows.length === 0) {
    rmSync(file, { force: true });
    return;
  }
  mkdirSync(join(file, ".."), { recursive: true });
  const text = rows.map((row) => `${JSON.stringify({ format: LABEL_FORMAT, ...row })}\n`).join("");
  replaceFile(file, (draft) => writeFileSync(draft, text));
}

/** Each decision replaces the label that its person gave the same content before, with itself only if `reusable`. */
export function saveReviewed(dir: string, rubric: string, decisions: { row: Reviewed; reusable: boolean }[]): void {
  const identity = ({ input, expected, output, by }: Reviewed): string => hash([input, expected, output, by]);
  const latest = new Map(decisions.map((decision) => [identity(decision.row), decision]));
  rewrite(join(dir, "labels", rubric + ENDING), (rows) => [
    ...rows.filter((row) => !latest.has(identity(row))),
    ...[...latest.values()].flatMap(({ row, reusable }) => (reusable ? [row] : [])),
  ]);
}

/** Deletes the labels that came from these cases. */
export function forgetReviewed(dir: string, keys: string[]): void {
  const folder = join(dir, "labels");
  const gone = new Set(keys);
  for (const name of existsSync(folder) ? readdirSync(folder).filter((one) => one.endsWith(ENDING)) : []) {
    rewrite(join(folder, name), (rows) => rows.filter((row) => !gone.has(row.case)));
  }
}

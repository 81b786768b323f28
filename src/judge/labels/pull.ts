import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/problem.ts";
import { replaceFile } from "../../core/replace-file.ts";
import { messageOf } from "../../core/text.ts";
import { deadline } from "../grader.ts";
import type { Descriptor } from "./descriptor.ts";
import type { Label } from "./label.ts";
import { publicRows } from "./public-rows.ts";

const DOWNLOAD_SECONDS = 300;

function sha256(bytes: Buffer): string {
  return createHash("sha256").update(bytes).digest("hex");
}

async function fetchFile(url: string): Promise<{ from: string; bytes: Buffer }> {
  const mirror = process.env.NANO_EVALS_MIRROR;
  const from = mirror ? mirror.replace(/[\\/]+$/, "") + new URL(url).pathname : url;
  try {
    if (!/^https?:/.test(from)) return { from, bytes: readFileSync(from) };
    const response = await fetch(from, { signal: deadline(DOWNLOAD_SECONDS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return { from, bytes: Buffer.from(await response.arrayBuffer()) };
  } catch (error) {
    const why = (error as NodeJS.ErrnoException).code ?? messageOf(error);
    throw new Error(`Cannot fetch ${from} (${why}). NANO_EVALS_MIRROR names a folder or URL to read from instead.`);
  }
}

/** A public set's labels. Files that `folder` does not hold yet, exactly as pinned, are fetched into it. */
export async function pullLabels(descriptor: Descriptor, folder: string): Promise<Label[]> {
  for (const file of descriptor.files) {
    const path = join(folder, file.sha256);
    if (existsSync(path) && sha256(readFileSync(path)) === file.sha256) continue;
    const { from, bytes } = await fetchFile(file.url);
    if (sha256(bytes) !== file.sha256) {
      throw new InputError(`${from} is not the pinned file: its SHA-256 is ${sha256(bytes)}, not ${file.sha256}.`);
    }
    replaceFile(path, (draft) => writeFileSync(draft, bytes));
  }
  return publicRows(descriptor, (file) => join(folder, file.sha256));
}

import { createHash } from "node:crypto";
import type { JsonObject } from "../core/json.ts";
import { InputError } from "../core/problem.ts";
import type { Media, ModuleExport } from "../core/subject.ts";
import { readSettings } from "./settings.ts";
import type { Site } from "./site.ts";
import { isRecord, readBytes, userFile } from "./source.ts";

/** The other files that golden files name. Each is read once, however many cases name it. */
export class Attachments {
  private readonly hashes = new Map<string, string | undefined>();
  private readonly schemas = new Map<string, unknown>();

  constructor(readonly dir: string) {}

  get paths(): string[] {
    return [...this.hashes.keys(), ...this.schemas.keys()];
  }

  media(name: string, site: Site): Media | undefined {
    const path = site.findFile(name);
    if (!path) return undefined;
    const file = userFile(this.dir, path);
    const hash = once(this.hashes, path, site, () => createHash("sha256").update(readBytes(file)).digest("hex"));
    return hash ? { file: file.file, hash: hash.slice(0, 16) } : undefined;
  }

  schema(name: string, site: Site): JsonObject | undefined {
    const path = site.findFile(name);
    if (!path) return undefined;
    const value = once(this.schemas, path, site, () => readSettings(this.dir, path, site.problems).value);
    return isRecord(value) ? (value as JsonObject) : site.report(`${site.quote(name)} does not hold a JSON Schema.`);
  }
}

function once<T>(known: Map<string, T | undefined>, path: string, site: Site, read: () => T): T | undefined {
  if (known.has(path)) return known.get(path);
  try {
    known.set(path, read());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    known.set(path, undefined);
    for (const problem of error.problems) site.problems.add(site.isPrivate ? { ...problem, ...site.place } : problem);
  }
  return known.get(path);
}

/** `./file.ts` means its default export, and `./file.ts#name` another. */
export function moduleExport(written: string, site: Site): ModuleExport | undefined {
  const [, file = written, name = "default"] = /^(.*)#([\w$]+)$/.exec(written) ?? [];
  const path = site.findFile(file);
  return path ? { path, name } : undefined;
}

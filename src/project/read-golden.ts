import { InputError } from "../core/problem.ts";
import type { Module } from "./formats/module.ts";
import { readData } from "./formats/read-data.ts";
import { entriesOf } from "./gather.ts";
import { MODULE } from "./golden-files.ts";
import { requirePlainData } from "./plain-data.ts";
import { Problems } from "./site.ts";
import { type Content, isRecord, type Source, type UserFile } from "./source.ts";

const NAMES_A_FILE = [["code"], ["app", "drive"], ["baseline", "code"], ["response_schema"]];

/** The files that a golden file names as a subject, a baseline or a schema. */
function namedBy(source: Source): string[] {
  const { features, cases } = entriesOf(source, new Problems());
  return [...features, ...features.flatMap((site) => site.at("cases").items), ...cases].flatMap((site) =>
    NAMES_A_FILE.flatMap((keys) => {
      const { value } = site.at(...keys);
      return typeof value === "string" ? site.resolve(value.replace(/#[\w$]+$/, "")) : [];
    }),
  );
}

/**
 * Reads the golden files among `files`. The others serve one of those: they are its subject, its schema or its import.
 * `imports` are the user's files that golden files import.
 */
export async function readGolden(
  dir: string,
  files: UserFile[],
  problems: Problems,
): Promise<{ sources: Source[]; imports: string[] }> {
  const read = new Map<UserFile, Source | InputError>();
  const helpers = new Set<string>();
  const modules = new Map<UserFile, Module>();

  async function attempt(file: UserFile, content: () => Promise<Content | undefined>): Promise<void> {
    try {
      const found = await content();
      if (found?.value === undefined) return;
      const source = { ...file, ...found };
      requirePlainData(source);
      for (const path of namedBy(source)) helpers.add(path);
      read.set(file, source);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      read.set(file, error);
    }
  }

  const scripts = files.filter(({ path }) => MODULE.test(path));
  for (const file of files) if (!MODULE.test(file.path)) await attempt(file, () => readData(file));
  if (scripts.some(({ path }) => !helpers.has(path))) {
    const { readModule } = await import("./formats/module.ts");
    await Promise.all(
      scripts.map((file) => attempt(file, async () => void modules.set(file, await readModule(dir, file)))),
    );
    // A subject is written for the page, so it is not run here once it is known to be one.
    for (const file of scripts) if (!helpers.has(file.path)) await attempt(file, async () => modules.get(file)?.run());
  }

  const imported = new Set([...modules.values()].flatMap(({ imports }) => imports));
  const sources = files.flatMap((file) => {
    const found = read.get(file);
    const serves = helpers.has(file.path) || imported.has(file.path);
    if (!(found instanceof InputError)) {
      return found && (!serves || (isRecord(found.value) && "cases" in found.value)) ? found : [];
    }
    if (!serves) for (const problem of found.problems) problems.add(problem);
    return [];
  });
  const golden = new Set(sources.map(({ path }) => path));
  return { sources, imports: [...modules].flatMap(([{ path }, { imports }]) => (golden.has(path) ? imports : [])) };
}

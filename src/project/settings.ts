import { parseYaml } from "./formats/yaml.ts";
import { requirePlainData } from "./plain-data.ts";
import { type Problems, Site } from "./site.ts";
import { isRecord, readFilled, userFile } from "./source.ts";

/** The top of a YAML file, or of a JSON file. */
export function readSettings(dir: string, path: string, problems: Problems): Site {
  const file = userFile(dir, path);
  const source = { ...file, ...parseYaml(readFilled(file), file.file) };
  requirePlainData(source);
  return new Site(source, problems);
}

/** Wherever a list goes, one value will do; and a name that looks like a number is still a name. */
export function withLists(value: unknown, keys: string[]): unknown {
  if (!isRecord(value)) return value;
  const lists = keys
    .filter((key) => value[key] !== undefined && value[key] !== null)
    .map((key) => [key, [value[key]].flat().map((item) => (typeof item === "number" ? String(item) : item))]);
  return { ...value, ...Object.fromEntries(lists) };
}

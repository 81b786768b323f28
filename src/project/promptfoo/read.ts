import { extname } from "node:path";
import type { Json, JsonObject } from "../../core/json.ts";
import { InputError } from "../../core/problem.ts";
import { parseJsonLines } from "../formats/jsonl.ts";
import { parseYaml } from "../formats/yaml.ts";
import { requirePlainData } from "../plain-data.ts";
import { type Problems, Site } from "../site.ts";
import { type Content, isFile, isRecord, readText, userFile } from "../source.ts";
import { fillTemplate, lacking } from "../template.ts";
import { csvTests } from "./csv-tests.ts";

const yaml = (text: string, file: string): Content => parseYaml(text, file);
const READERS = new Map([
  [".yaml", yaml],
  [".yml", yaml],
  [".json", yaml],
  [".jsonl", parseJsonLines],
  [".csv", csvTests],
  [".tsv", csvTests],
]);
const TEXT = [".txt", ".md", ".j2", ".html", ".xml"];

/** The top of one of promptfoo's files. What is reported at its sites is the list of what was not translated. */
export function readPromptfoo(path: string, notes: Problems): Site {
  const file = userFile(process.cwd(), path);
  const read = READERS.get(extname(path).toLowerCase());
  if (!read)
    throw new InputError({
      file: file.file,
      message: "Only promptfoo's YAML, JSON, JSON Lines and CSV files can be imported.",
    });
  const source = { ...file, ...read(readText(file), file.file) };
  requirePlainData(source);
  return new Site(source, notes);
}

const pathAt = (site: Site): string => site.resolve(String(site.value).replace(/^file:\/\//, ""));

/** The site itself, or the top of the data file that it names. Nothing for a program, a pattern or a missing file. */
export function followed(site: Site): Site | undefined {
  if (typeof site.value !== "string") return site;
  const path = pathAt(site);
  return READERS.has(extname(path).toLowerCase()) && isFile(path) ? readPromptfoo(path, site.problems) : undefined;
}

/** A value, or the content of the `file://` that it names; `null` where there is none, and nothing if it cannot be read. */
export function resolved(site: Site): Json | undefined {
  const value = (site.value ?? null) as Json;
  if (typeof value !== "string" || !value.startsWith("file://")) return value;
  const path = pathAt(site);
  if (!TEXT.includes(extname(path).toLowerCase())) return followed(site)?.value as Json | undefined;
  return isFile(path) ? readText(userFile(process.cwd(), path)).replaceAll("\r\n", "\n").trim() : undefined;
}

/** Whether a Nunjucks template has tags or filters or, given the vars, names what is not among them. */
export function hasLogic(template: string, vars?: JsonObject): boolean {
  return /\{[{%#]/.test(fillTemplate(template, {})) || (vars !== undefined && lacking(template, vars).length > 0);
}

/** Notes each key at a site that was not read. */
export function noteOthers(site: Site, read: string[], what: string): void {
  for (const key of Object.keys(isRecord(site.value) ? site.value : {}).filter((one) => !read.includes(one))) {
    site.at(key).report(`"${key}" of ${what} is left out.`);
  }
}

import { statSync } from "node:fs";
import { extname } from "node:path";
import { InputError } from "../../core/problem.ts";
import { type Content, readBytes, readText, type UserFile } from "../source.ts";
import { parseJsonLines } from "./jsonl.ts";
import { parseYaml } from "./yaml.ts";

/** Reads a golden file that is not a program, and loads a table's libraries only for a table. */
export async function readData(source: UserFile): Promise<Content> {
  const { path, file } = source;
  const kind = extname(path).toLowerCase();
  if (statSync(path).size === 0)
    throw new InputError({ file, message: "This file is empty. Write its cases, or delete it." });
  if ([".yaml", ".yml", ".json"].includes(kind)) return parseYaml(readText(source), file, kind === ".json");
  if ([".jsonl", ".ndjson"].includes(kind)) return parseJsonLines(readText(source), file);
  const [{ casesIn }, { isHeader }] = await Promise.all([import("./table.ts"), import("./columns.ts")]);
  if ([".csv", ".tsv"].includes(kind)) {
    const { parseCsv } = await import("./csv.ts");
    return casesIn([parseCsv(readText(source), file, isHeader).rows], source);
  }
  if (kind !== ".xlsx")
    throw new InputError({ file, message: "This kind of spreadsheet cannot be read. Save it as .xlsx or .csv." });
  const { parseXlsx } = await import("./xlsx.ts");
  return casesIn(await parseXlsx(readBytes(source), file, isHeader), source);
}

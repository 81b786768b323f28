import { extname } from "node:path";
import { InputError } from "../../core/problem.ts";
import { type Content, readBytes, readFilled, type UserFile } from "../source.ts";
import { parseJsonLines } from "./jsonl.ts";
import { parseYaml } from "./yaml.ts";

/** Reads a golden file that is not a program, and loads a table's libraries only for a table. */
export async function readData(source: UserFile): Promise<Content> {
  const { path, file } = source;
  const kind = extname(path).toLowerCase();
  if ([".yaml", ".yml", ".json"].includes(kind)) return parseYaml(readFilled(source), file, kind === ".json");
  if ([".jsonl", ".ndjson"].includes(kind)) return parseJsonLines(readFilled(source), file);
  const [{ casesIn }, { isHeader }] = await Promise.all([import("./table.ts"), import("./columns.ts")]);
  if ([".csv", ".tsv"].includes(kind)) {
    const { parseCsv } = await import("./csv.ts");
    return casesIn([parseCsv(readFilled(source), file, isHeader).rows], source);
  }
  if (kind !== ".xlsx")
    throw new InputError({ file, message: "This kind of spreadsheet cannot be read. Save it as .xlsx or .csv." });
  const { parseXlsx } = await import("./xlsx.ts");
  return casesIn(await parseXlsx(readBytes(source), file, isHeader), source);
}

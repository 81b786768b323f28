import type { Json } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import { InputError } from "../core/problem.ts";
import { COLUMN_NAMES } from "../judge/labels/own.ts";
import { parseCsv } from "../project/formats/csv.ts";
import { parseJsonLines } from "../project/formats/jsonl.ts";
import { isRecord, readText, type UserFile } from "../project/source.ts";

export interface NamedRow {
  line?: number;
  /** By our name for the column. An empty cell is left out. */
  values: Record<string, Json | undefined>;
}

function columnOf(title: string): string {
  const name = title.toLowerCase().replace(/[^a-z0-9]/g, "");
  return Object.keys(COLUMN_NAMES).find((ours) => COLUMN_NAMES[ours]?.includes(name)) ?? name;
}

function jsonRows(text: string, file: string): NamedRow[] {
  const { value, locate } = parseJsonLines(text, file);
  return (value as unknown[]).map((row, index) => {
    const { line } = locate([index]);
    if (!isRecord(row)) throw new InputError({ file, line, message: "Each line must be one JSON object." });
    return {
      line,
      values: Object.fromEntries(Object.entries(row).map(([key, cell]) => [columnOf(key), cell as Json])),
    };
  });
}

function csvRows(text: string, file: string, required: string[]): NamedRow[] {
  const isHeader = (cells: string[]): boolean => required.every((name) => cells.map(columnOf).includes(name));
  const [header, ...rows] = parseCsv(text, file, isHeader).rows;
  if (!header) throw new InputError({ file, line: 1, message: `There is no header with ${required.join(" and ")}.` });
  const names = header.cells.map(columnOf);
  const twice = names.find((name, index) => name && names.indexOf(name) < index);
  if (twice) throw new InputError({ file, line: header.line, message: `There are two columns for "${twice}".` });
  return rows.flatMap(({ line, cells }) => {
    if (isHeader(cells)) return [];
    if (cells.slice(names.length).some((cell) => cell.trim())) {
      throw new InputError({
        file,
        line,
        message: "This row has too many cells. Put a cell with a separator in quotes.",
      });
    }
    const filled = names.flatMap((name, index) => (cells[index]?.trim() ? [[name, cells[index].trim()]] : []));
    return [{ line, values: Object.fromEntries(filled) }];
  });
}

/** The rows of a label file or a review sheet, in CSV, TSV or JSON Lines. */
export function readNamedRows(source: UserFile, required: string[]): NamedRow[] {
  const { file } = source;
  const rows = /\.(jsonl|ndjson)$/i.test(file)
    ? jsonRows(readText(source), file)
    : csvRows(readText(source), file, required);
  if (rows.length > LIMITS.cases)
    throw new InputError({ file, message: `It has over the limit of ${LIMITS.cases} rows.` });
  return rows;
}

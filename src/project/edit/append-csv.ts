import { stringify } from "csv-stringify/sync";
import type { Json } from "../../core/json.ts";
import { valueFrom } from "../formats/cells.ts";
import { columnOf, isHeader } from "../formats/columns.ts";
import { parseCsv } from "../formats/csv.ts";

/** A table with one more item in a row's cell for `key`. Other rows change only if that needs a new column. */
export function appendToCsv(text: string, file: string, line: number, key: string, item: Json): string | undefined {
  const { separator, rows } = parseCsv(text, file, isHeader);
  const [header, row] = [rows[0], rows.find((one) => one.line === line)];
  if (!header || !row) return undefined;
  const lines = text.split("\n");
  let column = header.cells.findLastIndex((title) => columnOf(title)?.key === key);
  if (column < 0) {
    column = header.cells.length;
    for (const { last, cells } of rows) {
      lines[last - 1] += separator.repeat(Math.max(0, column + 1 - cells.length)) + (last === header.last ? key : "");
    }
  }
  const cells = Array.from({ length: Math.max(column + 1, header.cells.length) }, (_, index) => row.cells[index] ?? "");
  const before = cells[column]?.trim() ? (valueFrom({ key }, cells[column] as string) as Json[]) : [];
  // As a JSON list, no output can be taken for a formula.
  cells[column] = JSON.stringify([...before, item]);
  lines.splice(row.line - 1, row.last - row.line + 1, stringify([cells], { delimiter: separator, eof: false }));
  return lines.join("\n");
}

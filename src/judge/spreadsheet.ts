import { stringify } from "csv-stringify/sync";
import { printable } from "../core/text.ts";

/** A CSV file that a spreadsheet opens as UTF-8, and in which no cell is a formula. */
export function spreadsheet(columns: string[], rows: Record<string, string | undefined>[]): string {
  // Some spreadsheets trim a cell before they look for a formula in it.
  const cells = rows.map((row) => columns.map((column) => printable(row[column] ?? "").trim()));
  return stringify([columns, ...cells], { bom: true, escape_formulas: true, quoted_string: true });
}

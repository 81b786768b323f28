import { CsvError, parse } from "csv-parse/sync";
import { LIMITS } from "../../core/limits.ts";
import { InputError } from "../../core/problem.ts";
import { HEADER_LINES, isBlank } from "./rows.ts";

const SEPARATORS = [",", ";", "\t", "|"];

export interface Csv {
  separator: string;
  /** From the header on, without the empty ones. `last` is the line on which a row ends. */
  rows: { line: number; last: number; cells: string[] }[];
}

/** The header is the first line that `isHeader` accepts, and the separator the one that cuts it into most cells. */
function findHeader(
  text: string,
  isHeader: (cells: string[]) => boolean,
): { line: number; offset: number; separator: string } | undefined {
  let offset = 0;
  for (const [index, line] of text.split("\n", HEADER_LINES).entries()) {
    const cuts = SEPARATORS.map((separator) => ({ separator, cells: line.replaceAll('"', "").split(separator, 1000) }));
    const [best] = cuts.filter(({ cells }) => isHeader(cells)).sort((a, b) => b.cells.length - a.cells.length);
    if (best) return { line: index + 1, offset, separator: best.cells.length > 1 ? best.separator : "" };
    offset += line.length + 1;
  }
  return undefined;
}

export function parseCsv(written: string, file: string, isHeader: (cells: string[]) => boolean): Csv {
  const text = written.replace(/\r\n?/g, "\n");
  const header = findHeader(text, isHeader);
  const separator = header?.separator || (/\.tsv$/i.test(file) ? "\t" : ",");
  const rows: Csv["rows"] = [];
  if (!header) return { separator, rows };
  const options = { delimiter: separator, record_delimiter: "\n", trim: separator !== "\t", relax_column_count: true };
  let line = header.line;

  function keep({ record: cells, raw }: { record: string[]; raw: string }): undefined {
    const breaks = cells.reduce((sum, cell) => sum + cell.split("\n").length - 1, 0);
    // Quotation marks in a typed line are let be. But one that is never closed would swallow the rows below it.
    const isClosed = (cell: string): boolean => !cell.includes("\n") || raw.includes(`"${cell.replaceAll('"', '""')}"`);
    if (!cells.every(isClosed)) throw new CsvError("CSV_QUOTE_NOT_CLOSED", "");
    if (!cells.every(isBlank)) rows.push({ line, last: line + breaks, cells });
    line += breaks + 1;
  }

  try {
    // One row past the limit is enough to refuse the file.
    const on_record = (record: unknown): undefined => {
      if (rows.length > LIMITS.cases + 1) throw new RangeError();
      keep(record as Parameters<typeof keep>[0]);
    };
    parse(text.slice(header.offset), { ...options, relax_quotes: true, raw: true, on_record });
  } catch (error) {
    if (error instanceof RangeError) return { separator, rows };
    if (!(error instanceof CsvError)) throw error;
    const message =
      'A quotation mark in this row is not closed at the end of its cell. Put the whole cell in quotes, and write "" for each " in it.';
    throw new InputError({ file, line, message });
  }
  return { separator, rows };
}

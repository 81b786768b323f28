import { strFromU8, unzipSync } from "fflate";
import readExcelFile from "read-excel-file/node";
import { LIMITS } from "../../core/limits.ts";
import { InputError } from "../../core/problem.ts";
import { SIZE_LIMIT } from "../source.ts";
import { HEADER_LINES, isBlank, type Row } from "./rows.ts";

/** What the reader would take for an empty cell, which would drop an assertion without a word. */
const READ_AS_EMPTY: [RegExp, string][] = [
  [/<c(?=[^<>]* t="e")[^<>]* r="(\w+)"/, "holds an error in place of a value. Mend or clear it."],
  [
    /<c(?![^<>]* t="str") [^<>]*?\br="(\w+)"[^<>]*><f(?:[^<>]*\/>|[^<>]*>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/,
    "has a formula that was never worked out. Open the file in a spreadsheet, and save it.",
  ],
  [/<mergeCell ref="([A-Z]+(\d+)):[A-Z]+(?!\2")\d+"/, "is merged across rows. Split it, and fill in each row."],
];

/** Refuses what the reader would misread, or would run out of memory on: it fills in every cell up to the furthest. */
function inspect(bytes: Buffer, file: string): void {
  const refuse = (message: string, line?: number): never => {
    throw new InputError({ file, line, message });
  };
  let size = 0;
  const sheets = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (/\.(xml|rels)$/.test(name)) size += originalSize;
      if (size > LIMITS.fileBytes) refuse(`Unpacked, this file is over ${SIZE_LIMIT}.`);
      return /worksheets\/[^/]+\.xml$/.test(name);
    },
  });
  for (const xml of Object.values(sheets).map((sheet) => strFromU8(sheet))) {
    for (const [pattern, what] of READ_AS_EMPTY) {
      const cell = pattern.exec(xml)?.[1];
      if (cell) refuse(`Cell ${cell} ${what}`, Number(cell.replace(/\D/g, "")));
    }
    let [height, width] = [0, 0];
    for (const [, letters = "", line] of xml.matchAll(/<c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g)) {
      height = Math.max(height, Number(line));
      width = Math.max(
        width,
        [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    if (height * width > LIMITS.fileBytes / 8)
      refuse(`With its empty cells, a sheet of ${height} rows and ${width} columns is over ${SIZE_LIMIT}.`);
  }
}

function textOfCell(value: unknown): string | Date {
  if (value instanceof Date) return value;
  // A spreadsheet shows 15 digits, and so hides that 0.1 + 0.2 is not 0.3.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return String(value ?? "").replace(/\r\n?/g, "\n");
}

/** Each sheet's rows, from its header on. A sheet with no header holds something else than cases. */
export async function parseXlsx(bytes: Buffer, file: string, isHeader: (cells: string[]) => boolean): Promise<Row[][]> {
  let sheets: Awaited<ReturnType<typeof readExcelFile>>;
  try {
    inspect(bytes, file);
    sheets = await readExcelFile(bytes, { trim: false });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError({
      file,
      message: "This is not an .xlsx file, or it has a password. Save it again as .xlsx or .csv.",
    });
  }
  return sheets.map(({ data }) => {
    const rows = data
      .map((cells, index) => ({ line: index + 1, cells: cells.map(textOfCell) }))
      .filter(({ cells }) => !cells.every(isBlank));
    const header = rows.slice(0, HEADER_LINES).findIndex(({ cells }) => isHeader(cells.map(String)));
    return header < 0 ? [] : rows.slice(header);
  });
}

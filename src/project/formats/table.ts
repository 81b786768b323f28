import { InputError, type Problem } from "../../core/problem.ts";
import { type Content, isRecord, type UserFile } from "../source.ts";
import { assertionsFrom, LISTS, valueFrom } from "./cells.ts";
import { adviceOn, type Column, columnOf, isNote } from "./columns.ts";
import { isBlank, type Row } from "./rows.ts";

const SPREADSHEET_ERROR = /^#(N\/A|REF!|NAME\?|VALUE!|DIV\/0!|NUM!|NULL!|SPILL!|ERROR!)$/;

interface Entry {
  value: Record<string, unknown>;
  line: number;
  /** The column of each key, and of each assertion by its index. */
  columns: Map<PropertyKey, number>;
}

type Report = (line: number, index: number, message: string) => void;

function columnsOf({ line, cells }: Row, isPrivate: boolean, report: Report): (Column | "note" | undefined)[] {
  const seen = new Set<string>();
  return cells.map(String).map((title, index) => {
    if (isBlank(title)) return undefined;
    const column = columnOf(title);
    if (!column) {
      if (!isNote(title))
        report(line, index, `Unknown column${isPrivate ? "" : ` "${title.trim()}"`}. ${adviceOn(title)}`);
      return "note";
    }
    const { key, inner } = column;
    const repeatable = LISTS.has(key) || assertionsFrom(key, "") !== undefined;
    if (seen.has(`${key}.${inner}`) && !repeatable)
      report(line, index, `There are two columns for "${key}". Keep one.`);
    seen.add(`${key}.${inner}`);
    return column;
  });
}

function entryOf({ line, cells }: Row, header: ReturnType<typeof columnsOf>, report: Report): Entry {
  const value: Entry["value"] = {};
  const columns: Entry["columns"] = new Map();
  const assertions: unknown[] = [];
  for (const [index, column] of header.entries()) {
    // A template may well get an empty value.
    const cell = cells[index] ?? "";
    if (typeof column !== "object" || (isBlank(cell) && !(column.key === "input" && column.inner))) continue;
    const { key, inner } = column;
    if (typeof cell !== "string")
      report(line, index, "This cell is a date, whose spelling is lost. Format it as text, and type it again.");
    else if (SPREADSHEET_ERROR.test(cell.trim()))
      report(line, index, "This cell holds a spreadsheet's error in place of a value.");
    const listed = assertionsFrom(key, String(cell).trim());
    for (const assertion of listed ?? []) columns.set(assertions.push(assertion) - 1, index + 1);
    if (listed) continue;
    const [before, read] = [value[key], valueFrom(column, String(cell))];
    columns.set(key, index + 1);
    if (inner && read === "" && before !== undefined && !isRecord(before)) continue;
    if (LISTS.has(key)) value[key] = [before ?? [], read].flat();
    else if (before === undefined || (inner && isRecord(before)))
      value[key] = inner ? { ...before, [inner]: read } : read;
    else report(line, index, `"${key}" is given both whole and by its keys. Keep one way.`);
  }
  const stray = cells.findIndex((cell, index) => !header[index] && !isBlank(cell));
  if (stray >= 0)
    report(
      line,
      stray,
      "This cell's column has no name. If the cell before it has a separator in it, put that one in quotes.",
    );
  const { clause, ...rest } = value;
  const bound = (one: unknown): unknown => ({ clause, ...(isRecord(one) ? one : { sentence: one }) });
  if (clause && assertions.length === 0)
    report(
      line,
      (columns.get("clause") ?? 1) - 1,
      "This row has no check for its clause. Give it one, such as equals.",
    );
  return { value: { ...rest, assertions: clause ? assertions.map(bound) : assertions }, line, columns };
}

/** The cases in a file's tables, one a row. A table's first row is its header. */
export function casesIn(tables: Row[][], { file, private: isPrivate }: UserFile): Content {
  const problems: Problem[] = [];
  const report: Report = (line, index, message) => void problems.push({ file, line, column: index + 1, message });
  if (tables.every((rows) => rows.length === 0)) {
    throw new InputError({
      file,
      line: 1,
      message: 'There is no header with a column named "input", or "input.<key>".',
    });
  }
  const entries = tables.flatMap(([header, ...rows]) => {
    if (!header) return [];
    const columns = columnsOf(header, isPrivate, report);
    const hasCase = ({ cells }: Row): boolean =>
      cells.some((cell, index) => columns[index] !== "note" && !isBlank(cell));
    return rows.filter(hasCase).map((row) => entryOf(row, columns, report));
  });
  if (problems.length > 0) throw new InputError(problems);
  return {
    value: entries.map(({ value }) => value),
    locate([index = 0, key = "", inner = ""]) {
      const { line = 1, columns } = entries[index as number] ?? {};
      return { line, column: columns?.get(key === "assertions" ? inner : key) ?? 1 };
    },
  };
}

import widthOf from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";
import colors from "picocolors";
import { count, printable } from "../core/text.ts";
import { shorten } from "./wording.ts";

const INDENT = "  ";
const NARROWEST_NAME = 12;
const graphemes = new Intl.Segmenter();

/** The columns that the terminal output fills. Longer lines would be hard to read. */
export function columns(): number {
  return Math.max(40, Math.min(process.stdout.columns || 80, 110));
}

/** Anyone's text as one line that cannot steer a terminal. */
export function oneLine(text: string): string {
  return printable(text).replace(/[\n\t\u2028\u2029]/g, " ");
}

/** Anyone's text as one line of at most `width` columns. */
export function clip(text: string, width: number): string {
  const line = oneLine(shorten(text, width * 8));
  if (widthOf(line) <= width) return line;
  let [kept, room] = ["", width - 1];
  for (const { segment } of graphemes.segment(line)) {
    room -= widthOf(segment);
    if (room < 0) break;
    kept += segment;
  }
  return `${kept}…`;
}

/** Anyone's text, wrapped into about `most` lines that hang under the end of `lead`. */
export function paragraph(lead: string, text: string, most = 8): string[] {
  const hang = widthOf(lead);
  const width = columns() - hang;
  return wrapAnsi(clip(text, width * most - most), width, { hard: true })
    .split("\n")
    .map((line, index) => `${index === 0 ? lead : " ".repeat(hang)}${line}`);
}

/** A name, which is anyone's text, and figures, which are ours. */
export type Row = [name: string, ...figures: string[]];

/** A heading with rows under it. Figures are aligned right, and names give way to them. */
export function table(heading: Row, rows: Row[]): string[] {
  if (rows.length === 0) return [];
  const widest = (column: number): number => Math.max(...[heading, ...rows].map((row) => widthOf(row[column] ?? "")));
  const widths = heading.slice(1).map((_, index) => widest(index + 1) + INDENT.length);
  const room = columns() - widths.reduce((sum, width) => sum + width, 0);
  const nameWidth = Math.max(NARROWEST_NAME, Math.min(room, widest(0) + INDENT.length));
  const line = ([name, ...figures]: Row, paint: (text: string) => string = String): string => {
    const shown = clip(name, nameWidth);
    const aligned = figures.map((figure, index) => " ".repeat((widths[index] ?? 0) - widthOf(figure)) + figure);
    return `${paint(shown)}${" ".repeat(Math.max(0, nameWidth - widthOf(shown)))}${aligned.join("")}`.trimEnd();
  };
  const [title, ...labels] = heading;
  return [
    line([title, ...labels.map((label) => label && colors.dim(label))], colors.bold),
    ...rows.map(([name, ...figures]) => line([INDENT + name, ...figures])),
  ];
}

/** The lines of the first `most` items, and one that counts the rest. */
export function firstOf<T>(items: T[], most: number, noun: string, show: (item: T) => string[]): string[] {
  return [...items.slice(0, most).flatMap(show), ...andMore(items.length - most, noun)];
}

export function andMore(rest: number, noun: string): string[] {
  return rest > 0 ? [colors.dim(`${INDENT}… and ${count(rest, `more ${noun}`)}`)] : [];
}

/** Lines under a title; nothing when there are none. */
export function section(title: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : [colors.bold(title), ...lines];
}

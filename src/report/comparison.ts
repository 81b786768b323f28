import widthOf from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";
import colors from "picocolors";
import type { CaseDifference, CaseView, Comparison, SideSummary } from "../analysis/comparison.ts";
import { outOf, percent, points } from "../analysis/figures.ts";
import type { Difference } from "../analysis/intervals.ts";
import { whatAnswered } from "../core/fingerprint.ts";
import { count } from "../core/text.ts";
import { andMore, clip, columns, firstOf, paragraph, type Row, section, table } from "./layout.ts";
import { duration, MOVES, quoted, sideName } from "./wording.ts";

const OUTPUT_LINES = 4;
const [MARGIN, GUTTER] = ["    ", " │ "];

function score(view: CaseView): string {
  if (view.rate === null) return "no rate";
  return view.extra ? `${outOf(view)} (and ${outOf(view.extra)} extra)` : outOf(view);
}

function sideBySide(before?: CaseView, after?: CaseView): string[] {
  const outputs = [before, after].map((view) => (view?.output === undefined ? "" : quoted(view.output)));
  if (outputs.every((text) => text === "")) return [];
  if (!before || !after) return paragraph(MARGIN, outputs.join(""), OUTPUT_LINES / 2);
  const width = Math.floor((columns() - MARGIN.length - GUTTER.length) / 2);
  const [left = [], right = []] = outputs.map((text) =>
    wrapAnsi(clip(text || "(no output)", width * OUTPUT_LINES), width, { hard: true }).split("\n"),
  );
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
    const text = left[row] ?? "";
    const gap = " ".repeat(Math.max(0, width - widthOf(text)));
    return `${MARGIN}${text}${gap}${colors.dim(GUTTER)}${right[row] ?? ""}`.trimEnd();
  });
}

function caseLines({ key, before, after, change }: CaseDifference, expectedToPass: boolean): string[] {
  const scores = [before, after].flatMap((view) => (view ? [score(view)] : [])).join(" → ");
  const failing = expectedToPass && change === "newly-failing" ? ", a new failure" : "";
  return [...paragraph("  ", `${key}  ${scores}${failing}`, 3), ...sideBySide(before, after)];
}

function differenceRow(name: string, difference: Difference): Row {
  const { cases, before, after, interval } = difference;
  const paint = interval.high < 0 ? colors.red : interval.low > 0 ? colors.green : String;
  return [name, String(cases), percent(before), percent(after), paint(points(difference))];
}

function differenceTable(title: string, groups: Comparison["slices"], most: number): string[] {
  const shown = groups.toSorted((a, b) => a.difference - b.difference).slice(0, most);
  const rows = shown.map((one) => differenceRow(one.name, one));
  return [
    ...table([title, "cases", "before", "after", "change (95% interval)"], rows),
    ...andMore(groups.length - shown.length, title.toLowerCase()),
  ];
}

function overallTable({ overall, before, after }: Comparison): string[] {
  const timing = (name: string, key: "p50" | "p95"): Row[] => {
    const [from, to] = [before.latency?.[key], after.latency?.[key]];
    if (from === undefined || to === undefined) return [];
    const change = from > 0 ? `${to > from ? "+" : ""}${Math.round((to / from - 1) * 100)}%` : "";
    return [[name, "", duration(from), duration(to), change]];
  };
  return table(
    ["Overall", "cases", "before", "after", "change (95% interval)"],
    [
      ...(overall ? [differenceRow("pass rate", overall)] : []),
      ...timing("median time", "p50"),
      ...timing("p95 time", "p95"),
    ],
  );
}

function opening({ before, after, headline, causes }: Comparison): string[] {
  const side = (label: string, one: SideSummary): string[] =>
    paragraph(`  ${colors.dim(label)} `, `${sideName(one)}. ${whatAnswered(one.fingerprint)}`);
  const moves = causes.filter((cause) => !cause.what.startsWith("feature ") && !cause.summary.endsWith(cause.after));
  return [
    ...paragraph("", headline ? `What changed: ${headline}` : "Nothing changed in the fingerprint.").map(colors.bold),
    ...side("before", before),
    ...side("after ", after),
    ...moves.flatMap((cause) => paragraph("  ", `${cause.what}: ${cause.before} → ${cause.after}`)),
  ];
}

function closing(comparison: Comparison): string[] {
  const { held, leftOut } = comparison;
  const counts = MOVES.flatMap(([list, title]) => {
    const { length } = comparison[list];
    return length > 0 || list === "newlyFailing" ? [`${length} ${title.split(",")[0]?.toLowerCase()}`] : [];
  });
  const absent = leftOut > 0 ? ` A filter or a shard left ${count(leftOut, "case")} out.` : "";
  return paragraph("", `Cases: ${counts.join(", ")}, ${held} held.${absent}`);
}

/** A comparison for the terminal, the cause first. `most` is the length at which a list is cut. */
export function comparisonLines(comparison: Comparison, most = 10): string[] {
  const blocks = [
    opening(comparison),
    ...MOVES.map(([list, title]) => {
      const worstFirst = comparison[list].toSorted((a, b) => (a.after?.rate ?? 1) - (b.after?.rate ?? 1));
      const lines = firstOf(worstFirst, most, "case", (one) => caseLines(one, list === "edited" || list === "added"));
      return section(title, lines);
    }),
    differenceTable("Feature", comparison.features, most * 2),
    differenceTable("Slice", comparison.slices, most * 2),
    overallTable(comparison),
    closing(comparison),
  ];
  return blocks.filter((lines) => lines.length > 0).flatMap((lines, index) => (index === 0 ? lines : ["", ...lines]));
}

/** Several comparisons with one side, a row each. */
export function overviewLines(comparisons: Comparison[], names: string[]): string[] {
  const rows = comparisons.map(
    ({ overall, after, newlyFailing }, index): Row => [
      names[index] ?? sideName(after),
      String(newlyFailing.length),
      overall ? points(overall) : "no rate",
      duration(after.latency?.p50),
    ],
  );
  return table(["Against the first", "newly failing", "change (95% interval)", "median"], rows);
}

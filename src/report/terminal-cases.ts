import widthOf from "fast-string-width";
import colors from "picocolors";
import type { Assessment, CaseResult } from "../analysis/assessment.ts";
import { groupBy } from "../analysis/group-by.ts";
import { scored } from "../analysis/tally.ts";
import type { CaseRun, Run } from "../core/run.ts";
import { count } from "../core/text.ts";
import { dots, MARKS } from "./dots.ts";
import { andMore, clip, columns } from "./layout.ts";

/** A run with more cases lists only its worst. */
const MOST_CASES = 150;
const WORST_CASES = 40;
const MOST_DOTS = 30;

const PAINTS = { [MARKS.pass]: colors.green, [MARKS.fail]: colors.red };

interface Row {
  one: CaseRun;
  result: CaseResult;
}

function paint(marks: string): string {
  return marks.replace(/(.)\1*/gu, (same, mark: keyof typeof PAINTS) => (PAINTS[mark] ?? colors.gray)(same));
}

function marksOf({ one }: Row): string {
  return clip(dots(one.trials.filter(({ extra }) => !extra)), Math.min(MOST_DOTS, columns() - 30));
}

function scoreOf({ result }: Row): string {
  return result.rate === null ? "–" : `${result.passed}/${scored(result)}`;
}

function remarkOf({ result: { unscored, reference, extra } }: Row): string {
  const added = scored(extra) + extra.errored;
  const change = reference?.change === "held" ? undefined : reference?.change?.replace("-", " ");
  return [unscored && "unscored", change, added > 0 && `+${added} extra`].filter(Boolean).join(", ");
}

/** A line of dots for each case, under its feature. */
export function caseLines(run: Run, assessment: Assessment): string[] {
  const all = run.cases
    .map((one, position) => ({ one, result: assessment.cases[position] as CaseResult }))
    .filter(({ result }) => !result.elsewhere);
  const flawed = all.filter(({ result }) => result.failed + result.errored > 0);
  const worst = new Set(flawed.sort((a, b) => (a.result.rate ?? 0) - (b.result.rate ?? 0)).slice(0, WORST_CASES));
  const listed = all.length <= MOST_CASES ? all : all.filter((row) => worst.has(row));

  const dotsWidth = Math.max(0, ...listed.map((row) => marksOf(row).length));
  const scoreWidth = Math.max(0, ...listed.map((row) => scoreOf(row).length));
  const line = (row: Row): string => {
    const lead = `  ${paint(marksOf(row).padEnd(dotsWidth))}  ${scoreOf(row).padStart(scoreWidth)}  `;
    const id = clip(row.one.id, columns() - widthOf(lead));
    const room = columns() - widthOf(lead + id) - 2;
    const remark = room > 0 ? clip(remarkOf(row), room) : "";
    return `${lead}${id}${remark && `  ${colors.dim(remark)}`}`;
  };
  const clean = all.filter(({ result }) => result.rate === 1 && result.errored === 0).length;
  return [
    ...[...groupBy(listed, ({ one }) => [one.feature])].flatMap(([feature, rows]) => [
      colors.bold(clip(feature, columns())),
      ...rows.map(line),
    ]),
    ...(listed === all ? [] : andMore(flawed.length - listed.length, "flawed case")),
    ...(listed === all ? [] : [`  ${count(clean, "case")} passed every trial.`]),
    ...(listed.length > 0
      ? [
          `  ${(["pass", "fail", "error"] as const).map((kind) => `${paint(MARKS[kind])} ${colors.dim(kind)}`).join("  ")}`,
        ]
      : []),
  ];
}

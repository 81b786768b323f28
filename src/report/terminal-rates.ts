import colors from "picocolors";
import type { Assessment, GroupResult } from "../analysis/assessment.ts";
import { percent, points } from "../analysis/figures.ts";
import type { Rate } from "../analysis/intervals.ts";
import { andMore, type Row, table } from "./layout.ts";
import { duration, intervalText, lowestFirst, rateText } from "./wording.ts";

const MOST_ROWS = 20;
const FIGURES = ["cases", "rate", "95% interval"];

function rateRow(name: string, { cases, rate, interval }: Rate, ...more: string[]): Row {
  return [name, String(cases), rateText(rate), colors.dim(intervalText(interval)), ...more];
}

/** A table of all the groups, or of those with the lowest rates where there are many. */
function rateTable<G extends Rate>(heading: Row, groups: G[], row: (group: G) => Row): string[] {
  const shown = groups.length <= MOST_ROWS ? groups : groups.toSorted(lowestFirst).slice(0, MOST_ROWS);
  return [...table(heading, shown.map(row)), ...andMore(groups.length - shown.length, heading[0].toLowerCase())];
}

/** Rates by feature, by slice and by each clause that was broken. `timed` says that a model's times are worth showing. */
export function rateBlocks({ features, slices, clauses, baselines }: Assessment, timed: boolean): string[][] {
  const pairs = new Map(baselines.map(({ feature, paired }) => [feature, paired]));
  const more = (baseline: string, time: string): string[] => [
    ...(pairs.size > 0 ? [baseline] : []),
    ...(timed ? [time] : []),
  ];
  return [
    rateTable(["Feature", ...FIGURES, ...more("baseline", "median")], features, (one) => {
      const paired = pairs.get(one.name);
      const baseline = paired ? percent(paired.before) : "";
      return rateRow(one.name, one, ...more(baseline, colors.dim(duration(one.latency?.p50))));
    }),
    rateTable(["Slice", ...FIGURES], slices, (one: GroupResult) => rateRow(one.name, one)),
    rateTable(
      ["Broken clause", ...FIGURES],
      clauses.filter(({ rate }) => rate !== null && rate < 1),
      (one) => rateRow(`${one.feature} ${one.kind.replace("_", " ")} ${one.text}`, one),
    ),
  ];
}

/** Latency and the pass rate when cold and by context pressure, where a model was there to differ. */
export function operationLines({ operations }: Assessment): string[] {
  const { cold, warm, pressure, latency, coldAgainstWarm } = operations;
  const timed = (name: "cold" | "warm"): string[] => [duration(latency[name]?.p50), duration(latency[name]?.p95)];
  const rows = [
    ...(cold.cases > 0 ? [rateRow("cold", cold, ...timed("cold"))] : []),
    ...(warm.cases > 0 ? [rateRow("warm", warm, ...timed("warm"))] : []),
    ...(pressure.length > 1 ? pressure.map((band) => rateRow(`context ${band.name}`, band)) : []),
  ];
  const differs = coldAgainstWarm && (coldAgainstWarm.interval.high < 0 || coldAgainstWarm.interval.low > 0);
  return [
    ...table(["Condition", ...FIGURES, "median", "p95"], rows),
    ...(differs ? [`  Cold against warm: ${points(coldAgainstWarm)}.`] : []),
  ];
}

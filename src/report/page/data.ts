import type { CaseResult } from "../../analysis/assessment.ts";
import type { CaseDetail, CaseSummary, PageData } from "../page-data.ts";

function block<T>(id: string): T | undefined {
  const element = document.getElementById(id);
  // The last element may be one that the browser has not finished reading.
  return element?.nextSibling ? JSON.parse(element.textContent ?? "") : undefined;
}

export const data = block<PageData>("data") as PageData;
export const { assessment } = data;

export interface Row extends CaseSummary {
  position: number;
  result: CaseResult;
}

/** `rows[i]` is about `assessment.cases[i]`. */
export const rows: Row[] = data.cases.map((summary, position) => ({
  ...summary,
  position,
  result: assessment.cases[position] as CaseResult,
}));

export const rowOf = new Map(rows.map((row) => [row.key, row]));

/** Missing while the rest of the file is loading. */
export function detailOf({ position }: Row): CaseDetail | undefined {
  return block(`case-${position}`);
}

const texts: (string | undefined)[] = [];

function searchable(row: Row): string | undefined {
  const one = detailOf(row);
  if (!one) return undefined;
  const said = one.trials.map((trial) => [
    trial.output,
    trial.fault && [trial.fault.name, trial.fault.message],
    "verdicts" in trial && trial.verdicts.map(({ reason }) => reason),
  ]);
  const asked = one.assertions.map(({ label, clause }) => [label, clause]);
  const rubrics = one.rubrics.map(({ rubric }) => rubric);
  return [row.key, one.name, one.rule, one.slices, one.input, one.expected, asked, rubrics, said]
    .flat(4)
    .filter(Boolean)
    .map((value) => (typeof value === "string" ? value : JSON.stringify(value)))
    .join("\n")
    .toLowerCase();
}

/** Whether each word is somewhere in the case: its names, input, assertions, outputs or reasons. */
export function matches(row: Row, words: string[]): boolean {
  return words.every((word) => {
    texts[row.position] ??= searchable(row);
    return texts[row.position]?.includes(word);
  });
}

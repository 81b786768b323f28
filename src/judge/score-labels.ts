import type { Compared } from "../analysis/agreement.ts";
import { outcomeOf } from "../analysis/agreement-calibration.ts";
import { passed } from "../analysis/judged-case.ts";
import type { Calibration } from "../core/judgement.ts";
import { messageOf } from "../core/text.ts";
import { Outage } from "./grader.ts";
import { type Grading, inReadingOrder } from "./grading.ts";
import type { Label } from "./labels/label.ts";
import type { KnownRubric } from "./project.ts";
import { promptFor } from "./rubric.ts";

/** A label with the judge's score, or the reason why it has none. */
export interface ScoredLabel extends Label {
  score?: number;
  error?: string;
}

/** Throws for an outage, which says nothing about the judge's agreement. */
export async function scoreLabels(
  grading: Grading,
  { name, rubric }: KnownRubric,
  labels: Label[],
  onRow?: () => void,
): Promise<ScoredLabel[]> {
  const scored: ScoredLabel[] = [];
  for (const { label, prompt } of inReadingOrder(
    labels.map((label) => ({ label, prompt: promptFor(rubric, label) })),
  )) {
    try {
      scored.push({ ...label, score: (await grading.grade(prompt, `labels of ${name}`)).score });
    } catch (error) {
      if (error instanceof Outage || grading.signal?.aborted) throw error;
      scored.push({ ...label, error: messageOf(error) });
    }
    onRow?.();
  }
  return scored;
}

export function compared(rows: ScoredLabel[], calibration: Calibration): (ScoredLabel & Compared)[] {
  return rows.map((row) => ({
    ...row,
    verdict: row.score === undefined ? undefined : passed({ outcome: outcomeOf(row.score, calibration) }),
  }));
}

export function withoutBand({ threshold }: Calibration): Calibration {
  return { threshold, band: [threshold, threshold] };
}

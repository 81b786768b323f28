import { measureAgreement, shortfalls } from "../analysis/agreement.ts";
import { calibrate } from "../analysis/agreement-calibration.ts";
import { InputError } from "../core/problem.ts";
import { hashesOf } from "./grader.ts";
import type { Grading } from "./grading.ts";
import { chosenLabels, describeNeeded } from "./labels/choose.ts";
import type { Label } from "./labels/label.ts";
import { pullLabels } from "./labels/pull.ts";
import { balanced, byDocument, type Split, split } from "./labels/split.ts";
import { fitPlainRule } from "./plain-rule.ts";
import type { KnownRubric } from "./project.ts";
import { type AgreementRecord, RECORD_FORMAT } from "./record.ts";
import { compared, type ScoredLabel, scoreLabels, withoutBand } from "./score-labels.ts";
import { calibrationOf, ownRefutation } from "./standing.ts";

export interface Validation {
  record: AgreementRecord;
  /** The surest first. */
  disagreements: ScoredLabel[];
  /** The first reason for which a row got no score. */
  error?: string;
}

/** Both sides of the labels on which a rubric is validated. A public set is kept in `downloads`. */
export async function labelsFor(known: KnownRubric, downloads: string): Promise<Split> {
  const { name, own, descriptor, modelLabelled } = known;
  if (descriptor && chosenLabels(known).source === "public") {
    const { development, heldOut } = split(await pullLabels(descriptor, downloads));
    const ordered = (side: Label[]): Label[] => (descriptor.together ? byDocument(side, descriptor.together) : side);
    return { development: ordered(development), heldOut: ordered(heldOut) };
  }
  const sides = split(own);
  if (balanced(sides.heldOut, 2).length > 0) return sides;
  const leftOut = modelLabelled > 0 ? ` The ${modelLabelled} that a model made never validate a judge.` : "";
  throw new InputError(`"${name}" ${describeNeeded(own)}, in labels/${name}.csv or from nano-evals review.${leftOut}`);
}

/** Fits on a sample of the development rows, and then measures on one of the held-out rows. */
export async function validateRubric(
  grading: Grading,
  known: KnownRubric,
  sides: Split,
  { rows, developmentRows = rows / 2 }: { rows: number; developmentRows?: number },
  onProgress?: (done: number, total: number) => void,
): Promise<Validation> {
  const [development, heldOut] = [balanced(sides.development, developmentRows), balanced(sides.heldOut, rows)];
  let done = 0;
  const score = (labels: Label[]): Promise<ScoredLabel[]> =>
    scoreLabels(grading, known, labels, () => onProgress?.(++done, development.length + heldOut.length));

  const calibration = calibrate(
    (await score(development)).flatMap(({ pass, score }) => (score === undefined ? [] : [{ pass, score }])),
  );
  const scored = await score(heldOut);
  const errors = scored.flatMap(({ error }) => error ?? []);
  if (errors.length === scored.length)
    throw new Error(`No row could be graded. ${errors[0] ?? "The labels need both PASS and FAIL."}`);

  const everyRow = compared(scored, withoutBand(calibration));
  const figures = { all: measureAgreement(everyRow), confident: measureAgreement(compared(scored, calibration)) };
  const onAll = shortfalls(figures.confident).length > 0 && shortfalls(figures.all).length === 0;
  const verdicts = onAll ? "all" : "confident";
  const missed = [
    ...shortfalls(figures[verdicts]),
    ...(await ownRefutation(grading, known, calibrationOf({ verdicts, ...calibration }))),
  ];
  // The rule costs nothing, so it is fitted on every development row. With none, it is shown at its best.
  const rule = fitPlainRule(development.length > 0 ? balanced(sides.development, Number.POSITIVE_INFINITY) : heldOut);
  const noModel = measureAgreement(heldOut.map((label) => ({ pass: label.pass, verdict: rule.passes(label) })));
  const sureness = ({ score = 0 }: ScoredLabel): number => Math.abs(score - calibration.threshold);

  return {
    record: {
      format: RECORD_FORMAT,
      rubric: known.name,
      model: grading.grader.model,
      digest: grading.grader.digest,
      counts: missed.length === 0,
      shortfalls: missed,
      verdicts,
      ...figures[verdicts],
      ...calibration,
      labels: chosenLabels(known),
      rows: { development: development.length, heldOut: heldOut.length, errors: errors.length },
      hashes: hashesOf(grading.grader, known.rubric),
      ...figures,
      noModel: { rule: rule.name, ...noModel },
    },
    disagreements: everyRow.filter(({ pass, verdict }) => verdict === !pass).sort((a, b) => sureness(b) - sureness(a)),
    error: errors[0],
  };
}

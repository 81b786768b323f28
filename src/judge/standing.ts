import { agreementOf, confusionOf, refutation, shortfalls } from "../analysis/agreement.ts";
import { UNCALIBRATED } from "../analysis/agreement-calibration.ts";
import { hash } from "../core/hash.ts";
import type { Calibration, Judge, Standing } from "../core/judgement.ts";
import { type Grader, hashesOf } from "./grader.ts";
import type { Grading } from "./grading.ts";
import { chosenLabels } from "./labels/choose.ts";
import { distinct } from "./labels/split.ts";
import type { KnownRubric } from "./project.ts";
import { readRecord, type StoredRecord } from "./record.ts";
import { compared, scoreLabels, withoutBand } from "./score-labels.ts";

/** What has changed since a record was written, and so voids it. */
function changeSince(record: StoredRecord, grader: Grader, known: KnownRubric): string | undefined {
  const now = hashesOf(grader, known.rubric);
  if (record.digest !== grader.digest) return "the model's digest has changed";
  if (record.hashes.rubric !== now.rubric) return "the rubric has changed";
  if (record.hashes.prompt !== now.prompt) return "the judge's prompt has changed";
  if (record.hashes.options !== now.options) return "the judge's options have changed";
  return record.labels.hash === chosenLabels(known).hash ? undefined : "the labels have changed";
}

export function calibrationOf({
  verdicts,
  threshold,
  band,
}: Pick<StoredRecord, "verdicts"> & Calibration): Calibration {
  return verdicts === "all" ? withoutBand({ threshold, band }) : { threshold, band };
}

/** The project's own labels outrank a public set, even while they are too few to validate the judge. */
export async function ownRefutation(grading: Grading, known: KnownRubric, calibration: Calibration): Promise<string[]> {
  if (chosenLabels(known).source === "own") return [];
  const refuted = refutation(
    confusionOf(compared(await scoreLabels(grading, known, distinct(known.own)), calibration)),
  );
  return refuted ? [`on the project's own labels, ${refuted}`] : [];
}

/** How the judge's scores on a rubric are read, and whether its verdicts count. */
export async function standingOn(dir: string, grading: Grading, known: KnownRubric): Promise<Judge["rubrics"][string]> {
  const { grader } = grading;
  const result = (calibration: Calibration, standing: Standing): Judge["rubrics"][string] => ({
    grader: hash([grader.digest, hashesOf(grader, known.rubric)]),
    calibration,
    standing,
  });
  const record = readRecord(dir, known.name, grader.model);
  const change = record ? changeSince(record, grader, known) : `${grader.model} has not been validated`;
  if (!record || change) {
    return result(UNCALIBRATED, { counts: false, reason: `${change} (nano-evals judge validate ${known.name})` });
  }
  const calibration = calibrationOf(record);
  // The rule is applied again, so that editing "counts" in a record does nothing.
  const missed = shortfalls(agreementOf(record.confusion, record.coverage));
  const reasons = missed.length > 0 ? missed : await ownRefutation(grading, known, calibration);
  if (reasons.length > 0) return result(calibration, { counts: false, reason: reasons.join("; ") });
  return result(calibration, { counts: true, labels: record.labels.name, confusion: record.confusion });
}

import type { Calibration } from "../core/judgement.ts";
import { meets } from "./tally.ts";

export interface Scored {
  pass: boolean;
  score: number;
}

/** The likelier label, and no doubts. */
export const UNCALIBRATED: Calibration = { threshold: 0, band: [0, 0] };

const LEAST_OF_A_CLASS = 10;
const CONFIDENT_AGREEMENT = 0.92;
/** It leaves room for the held-out rows to differ by chance and still be half covered. */
const MOST_DOUBT = 0.4;

export function outcomeOf(score: number, { threshold, band: [low, high] }: Calibration): "pass" | "fail" | "doubt" {
  if (low < score && score < high) return "doubt";
  return score > threshold ? "pass" : "fail";
}

/** Many thresholds are about as good on a sample, so this takes the middle one of those within a row of the best. */
export function fitThreshold(rows: readonly Scored[]): number {
  const sorted = rows.toSorted((a, b) => a.score - b.score);
  const cuts: { at: number; gain: number }[] = [];
  let gain = 0;
  for (const [index, { pass, score }] of sorted.entries()) {
    gain += pass ? -1 : 1;
    const next = sorted[index + 1]?.score ?? score;
    if (next > score) cuts.push({ at: (score + next) / 2, gain });
  }
  const best = cuts.reduce((most, cut) => Math.max(most, cut.gain), Number.NEGATIVE_INFINITY);
  const good = cuts.filter((cut) => cut.gain >= best - 1);
  return good[Math.floor(good.length / 2)]?.at ?? 0;
}

/**
 * The threshold, and the narrowest band outside which the verdicts reach 92%, on rows that are half of each class. The
 * band takes the same share of the rows from each side, so that neither class is left with too few verdicts.
 */
export function calibrate(rows: readonly Scored[]): Calibration {
  if (rows.length < 2 * LEAST_OF_A_CLASS) return UNCALIBRATED;
  const threshold = fitThreshold(rows);
  const below = rows.filter(({ score }) => score <= threshold).sort((a, b) => b.score - a.score);
  const above = rows.filter(({ score }) => score > threshold).sort((a, b) => a.score - b.score);
  let calibration: Calibration = { threshold, band: [threshold, threshold] };
  for (let step = 1; step <= MOST_DOUBT * 100; step++) {
    const confident = rows.filter(({ score }) => outcomeOf(score, calibration) !== "doubt");
    const right = confident.filter(({ pass, score }) => pass === score > threshold);
    // Two imagined rows, one of them wrong, keep a lucky handful from closing the band.
    if (meets((right.length + 1) / (confident.length + 2), CONFIDENT_AGREEMENT)) break;
    const edge = (side: Scored[]): number => side[Math.floor((side.length * step) / 100)]?.score ?? threshold;
    calibration = { threshold, band: [edge(below), edge(above)] };
  }
  return calibration;
}

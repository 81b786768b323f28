import { z } from "zod";
import type { Assessment, GroupResult } from "../analysis/assessment.ts";
import { causesOf } from "../analysis/causes.ts";
import { fingerprintSchema } from "../core/fingerprint.ts";
import type { Header, Run } from "../core/run.ts";

const rateSchema = z.object({
  name: z.string(),
  cases: z.int(),
  rate: z.number().nullable(),
  interval: z.object({ low: z.number(), high: z.number() }).nullable(),
});

/** What the trend needs of a run: its rates and what answered, and nothing of any case. */
export const pointSchema = z.object({
  format: z.literal(1),
  id: z.string(),
  started: z.string(),
  profile: z.string(),
  commit: z.string(),
  complete: z.boolean(),
  fingerprint: fingerprintSchema,
  overall: rateSchema,
  features: z.array(rateSchema),
});
export type Point = z.infer<typeof pointSchema>;

export interface TrendRun extends Omit<Point, "fingerprint"> {
  /** What differs from the run before it, such as "Chrome 156 to 157" and "new model". */
  changes: string[];
}

/** The rate of a part of the golden set cannot be set beside that of the whole. */
export function entersTrend({ watch, shard, features }: Header): boolean {
  return !watch && !shard && features.every(({ filteredOut }) => filteredOut.length === 0);
}

export function pointOf({ header, fingerprint }: Run, { complete, overall, features }: Assessment): Point {
  const { id, started, profile, commit } = header;
  const rate = (group: GroupResult): Point["overall"] => rateSchema.parse(group);
  const rates = { overall: rate(overall), features: features.map(rate) };
  return { format: 1, id, started, profile, commit, complete, fingerprint, ...rates };
}

/** `points` are oldest first. A run in which nothing was scored says nothing of the model, or of a change in it. */
export function trendOf(points: Point[]): TrendRun[] {
  return points
    .filter(({ complete, overall }) => complete && overall.rate !== null)
    .map(({ fingerprint, ...point }, index, kept) => {
      const before = kept[index - 1]?.fingerprint ?? fingerprint;
      return { ...point, changes: causesOf(before, fingerprint).map(({ summary }) => summary) };
    });
}

import type { Json } from "../core/json.ts";
import { type Cause, causesOf } from "./causes.ts";
import { type Change, changeOf, expectation, pairingOf } from "./change.ts";
import { groupBy } from "./group-by.ts";
import { type Difference, type Pair, pairedDifference } from "./intervals.ts";
import type { Side, SideCase } from "./side.ts";
import { type Counts, scored, stability } from "./tally.ts";

/** A case on one side: its planned trials, and one typical output unless that is private or was withheld. */
export interface CaseView extends Counts {
  rate: number | null;
  /** Its extra trials, if any were scored. */
  extra?: Counts;
  output?: Json;
}

export interface CaseDifference {
  /** "feature/id". */
  key: string;
  slices: string[];
  before?: CaseView;
  after?: CaseView;
  /** An edited or added case is tested against 10 of 10. Null when it was removed or nothing was scored. */
  change: Change | null;
}

export type SideSummary = Pick<Side, "kind" | "profile" | "runs" | "fingerprint" | "latency">;

/** Each case is in one list at most. */
export interface Comparison {
  before: SideSummary;
  after: SideSummary;
  /** How the fingerprints differ. */
  causes: Cause[];
  /** "Chrome 156 to 157, new model"; empty when they do not. */
  headline: string;
  newlyFailing: CaseDifference[];
  fixed: CaseDifference[];
  changed: CaseDifference[];
  edited: CaseDifference[];
  added: CaseDifference[];
  removed: CaseDifference[];
  /** Unedited cases that have a rate on one side only. */
  unscored: CaseDifference[];
  /** How many cases did as before. */
  held: number;
  /** How many cases a filter or a shard kept out of one side. */
  leftOut: number;
  /** These three are paired by case, over the unedited cases. */
  overall: Difference | null;
  features: (Difference & { name: string })[];
  slices: (Difference & { name: string })[];
}

type List = "newlyFailing" | "fixed" | "changed" | "edited" | "added" | "removed" | "unscored";

const LISTS = { "newly-failing": "newlyFailing", fixed: "fixed", changed: "changed", held: undefined } as const;

function summaryOf({ kind, profile, runs, fingerprint, latency }: Side): SideSummary {
  return { kind, profile, runs, fingerprint, latency };
}

function differenceOf(key: string, change: Change | null, before?: SideCase, after?: SideCase): CaseDifference {
  // A case that has become private must not show what an earlier run kept of it.
  const hidden = before?.private || after?.private;
  const view = (one?: SideCase): CaseView | undefined => {
    if (!one) return undefined;
    const { passed, failed, all } = one;
    const extra = scored(all) > scored(one) ? { passed: all.passed - passed, failed: all.failed - failed } : undefined;
    return { passed, failed, rate: stability(one), extra, output: hidden ? undefined : one.typical() };
  };
  return { key, slices: (after ?? before)?.slices ?? [], before: view(before), after: view(after), change };
}

/** The feature in a case's key. */
export function featureOf(key: string, { fingerprint }: Pick<Side, "fingerprint">): string {
  for (let end = key.indexOf("/"); end >= 0; end = key.indexOf("/", end + 1)) {
    if (Object.hasOwn(fingerprint.features, key.slice(0, end))) return key.slice(0, end);
  }
  return key.slice(0, key.indexOf("/"));
}

export function compare(before: Side, after: Side): Comparison {
  const lists: Record<List, CaseDifference[]> = {
    newlyFailing: [],
    fixed: [],
    changed: [],
    edited: [],
    added: [],
    removed: [],
    unscored: [],
  };
  const paired: { key: string; slices: string[]; pair: Pair }[] = [];
  let [held, leftOut] = [0, 0];

  for (const [key, now] of after.cases) {
    if (before.leftOut.has(key)) {
      leftOut++;
      continue;
    }
    const was = before.cases.get(key);
    const pairing = pairingOf(was, now);
    const change = changeOf(expectation(was && { ...was.all, hashes: was.hashes }, now), now.all, now.family);
    const pair = [was ? stability(was) : null, stability(now)] as const;
    if (pairing !== "same") lists[pairing].push(differenceOf(key, change, was, now));
    else if ((pair[0] === null) !== (pair[1] === null)) lists.unscored.push(differenceOf(key, change, was, now));
    else if (change) {
      paired.push({ key, slices: now.slices, pair });
      const list = LISTS[change];
      if (list) lists[list].push(differenceOf(key, change, was, now));
      else held++;
    }
  }
  for (const [key, was] of before.cases) {
    if (after.leftOut.has(key)) leftOut++;
    else if (!after.cases.has(key)) lists.removed.push(differenceOf(key, null, was));
  }

  const by = (namesOf: (one: (typeof paired)[number]) => string[]): Comparison["slices"] =>
    [...groupBy(paired, namesOf)].map(([name, members]) => ({
      name,
      ...(pairedDifference(members.map(({ pair }) => pair)) as Difference),
    }));
  const causes = causesOf(before.fingerprint, after.fingerprint);
  return {
    before: summaryOf(before),
    after: summaryOf(after),
    causes,
    headline: causes.map(({ summary }) => summary).join(", "),
    ...lists,
    held,
    leftOut,
    overall: pairedDifference(paired.map(({ pair }) => pair)),
    features: by(({ key }) => [featureOf(key, after)]),
    slices: by(({ slices }) => slices),
  };
}

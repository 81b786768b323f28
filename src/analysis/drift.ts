import { type Counts, scored } from "./tally.ts";

/** The chances of `first`, `first + 1` and so on. */
interface Distribution {
  first: number;
  chances: number[];
}

/** A p-value at or under this is a drift. */
export const DRIFT_LEVEL = 0.005;

const NEGLIGIBLE = 1e-16;

function trimmed({ first, chances }: Distribution): Distribution {
  const start = chances.findIndex((chance) => chance > NEGLIGIBLE);
  const end = chances.findLastIndex((chance) => chance > NEGLIGIBLE);
  return { first: first + start, chances: chances.slice(start, end + 1) };
}

/** How many of a case's failures fall in the later run if both runs have one rate: a hypergeometric distribution. */
function failuresByChance(before: Counts, after: Counts): Distribution {
  const [failed, passed, drawn] = [before.failed + after.failed, before.passed + after.passed, scored(after)];
  const first = Math.max(0, drawn - passed);
  const logs = [0];
  for (let k = first, log = 0; k < Math.min(drawn, failed); k++) {
    log += Math.log(((failed - k) * (drawn - k)) / ((k + 1) * (passed - drawn + k + 1)));
    logs.push(log);
  }
  const peak = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - peak));
  const sum = weights.reduce((a, b) => a + b);
  return trimmed({ first, chances: weights.map((weight) => weight / sum) });
}

function add(a: Distribution, b: Distribution): Distribution {
  if (b.chances.length === 1) return { first: a.first + b.first, chances: a.chances };
  const chances = new Array<number>(a.chances.length + b.chances.length - 1).fill(0);
  for (const [j, weight] of b.chances.entries()) {
    for (let i = 0; i < a.chances.length; i++) {
      chances[i + j] = (chances[i + j] as number) + (a.chances[i] as number) * weight;
    }
  }
  return trimmed({ first: a.first + b.first, chances });
}

/**
 * The p-value of the one-sided Cochran–Mantel–Haenszel test that the cases fail more often than before. It is the exact
 * form: with few failures the normal approximation takes one miss in two trials for a drift.
 */
export function driftChance(pairs: readonly (readonly [before: Counts, after: Counts])[]): number {
  let sum: Distribution = { first: 0, chances: [1] };
  let seen = 0;
  for (const [before, after] of pairs) {
    sum = add(sum, failuresByChance(before, after));
    seen += after.failed;
  }
  const tail = sum.chances.slice(Math.max(0, seen - sum.first));
  return Math.min(
    1,
    tail.reduce((a, b) => a + b, 0),
  );
}

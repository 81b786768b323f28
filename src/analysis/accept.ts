import { keyOf } from "../core/feature.ts";
import type { Fingerprint } from "../core/fingerprint.ts";
import { InputError } from "../core/problem.ts";
import { REFERENCE_FORMAT, type Reference } from "../core/reference.ts";
import type { CaseRun, Run } from "../core/run.ts";
import { whyIncomplete } from "./assess.ts";
import { featureCauses, platformCauses } from "./causes.ts";
import { changeOf } from "./change.ts";
import { featureOf } from "./comparison.ts";
import { DRIFT_LEVEL, driftChance } from "./drift.ts";
import { overBudget } from "./obstacles.ts";
import { selections } from "./selection.ts";
import { sideOfRun, typicalOutput } from "./side.ts";
import { familyOf, protectedCases } from "./standing.ts";
import { planned, scored, tally } from "./tally.ts";

type Entry = Reference["cases"][string];

/** A new reference, and the keys of its cases by where their trials came from. */
export interface Acceptance {
  reference: Reference;
  /** The run was accepted before, and its trials are not counted again. */
  repeated: boolean;
  pooled: string[];
  fresh: string[];
  /** A filter left them out of the run. */
  kept: string[];
  dropped: string[];
}

function refuse(run: Run, why: string): never {
  throw new InputError(`The run ${run.header.id} cannot be accepted. ${why}`);
}

function whyUnfit(run: Run, previous?: Reference): string | undefined {
  const { watch, shard, errorBudget, profile } = run.header;
  if (watch)
    return `It is a rerun of \`evalite watch\`, which reuses outputs. Make a run with: nano-evals run --profile ${profile}`;
  if (shard)
    return `It is shard ${shard.index}/${shard.of} alone. Join the shards with \`nano-evals merge\`, and accept that.`;
  if (run.fingerprint.standIn && previous?.fingerprint.standIn === false) {
    return `A stand-in answered it, and the reference of "${profile}" is of the browser's own model. Give the stand-in a profile of its own.`;
  }
  const trials = run.cases.flatMap(planned);
  const counts = tally(trials);
  return (
    whyIncomplete(run) ??
    overBudget({ errored: counts.errored, of: trials.length }, errorBudget) ??
    (scored(counts) === 0 ? "Nothing in it was scored." : undefined)
  );
}

/** The earlier entries that the run's trials may join: the same request to the same model, which answers as it did. */
function poolsOf(run: Run, previous?: Reference): Map<CaseRun, Entry> {
  if (!previous || platformCauses(previous.fingerprint, run.fingerprint).length > 0) return new Map();
  const guarded = protectedCases(selections(run));
  const pools = run.cases.flatMap((one): [CaseRun, Entry][] => {
    const entry = previous.cases[keyOf(one)];
    if (entry?.hashes.request !== one.hashes.request || entry.hashes.definition !== one.hashes.definition) return [];
    if (featureCauses(previous.fingerprint, run.fingerprint, one.feature).length > 0) return [];
    // A model can change under the same fingerprint. Pooled with its past, an accepted failure would fail again.
    const change = changeOf(entry, tally(one.trials), familyOf(run, guarded, one));
    return change === "newly-failing" || change === "fixed" ? [] : [[one, entry]];
  });
  const drifted = driftChance(pools.map(([one, entry]) => [entry, tally(planned(one))])) <= DRIFT_LEVEL;
  return new Map(drifted ? [] : pools);
}

/** The fingerprint must stay true of the cases that a filtered run leaves as they were. */
function fingerprintOf(run: Run, previous: Reference | undefined, kept: string[]): Fingerprint {
  const { fingerprint } = run;
  const ran = new Set(run.cases.map(({ feature }) => feature));
  const features = Object.entries(fingerprint.features).filter(([name]) => ran.has(name));
  if (!previous || kept.length === 0) return { ...fingerprint, features: Object.fromEntries(features) };

  const keptFeatures = new Set(kept.map((key) => featureOf(key, previous)));
  const causes = [
    ...platformCauses(previous.fingerprint, fingerprint),
    ...[...keptFeatures].flatMap((name) =>
      ran.has(name) ? featureCauses(previous.fingerprint, fingerprint, name) : [],
    ),
  ];
  if (causes.length > 0) {
    const changes = causes.map(({ summary }) => summary).join(", ");
    refuse(
      run,
      `A filter left out cases of the reference, which is older than a change (${changes}). Accept a run of all the cases that the change touches.`,
    );
  }
  return { ...fingerprint, features: { ...previous.fingerprint.features, ...Object.fromEntries(features) } };
}

/** Only planned trials enter a reference. Throws an `InputError` when the run cannot be one. */
export function accept(run: Run, previous?: Reference): Acceptance {
  const unfit = whyUnfit(run, previous);
  if (unfit) refuse(run, unfit);

  const { header } = run;
  const ids = header.shards ?? [header.id];
  const repeated = ids.some((id) => previous?.runs.includes(id));
  const pools = poolsOf(run, previous);
  const entryOf = (one: CaseRun): Entry => {
    const pool = pools.get(one);
    const { passed, failed } = tally(pool && repeated ? [] : planned(one));
    // Keeping the output that is there spares the diff a rewording of every case.
    const earlier = one.capture === "full" && !one.private ? pool?.output : undefined;
    return {
      passed: passed + (pool?.passed ?? 0),
      failed: failed + (pool?.failed ?? 0),
      slices: one.slices,
      hashes: one.hashes,
      output: earlier === undefined ? typicalOutput(one) : earlier,
    };
  };

  const entries = new Map(run.cases.map((one) => [keyOf(one), entryOf(one)]));
  const absent = Object.entries(previous?.cases ?? {}).filter(([key]) => !entries.has(key));
  const filtered = header.features.some(({ filteredOut }) => filteredOut.length > 0);
  const absentKeys = absent.map(([key]) => key);
  const kept = filtered ? absentKeys : [];
  const builtOn = pools.size + kept.length > 0 ? previous : undefined;
  return {
    reference: {
      format: REFERENCE_FORMAT,
      profile: header.profile,
      runs: [...new Set([...(builtOn?.runs ?? []), ...ids])],
      fingerprint: fingerprintOf(run, previous, kept),
      latency: filtered ? builtOn?.latency : (sideOfRun(run).latency ?? undefined),
      cases: Object.fromEntries([...(filtered ? absent : []), ...entries]),
    },
    repeated,
    pooled: [...pools.keys()].map(keyOf),
    fresh: run.cases.filter((one) => !pools.has(one)).map(keyOf),
    kept,
    dropped: filtered ? [] : absentKeys,
  };
}

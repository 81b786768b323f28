import { wilson } from "../analysis/intervals.ts";
import { stability, type Tally, tally } from "../analysis/tally.ts";
import { taskMaker } from "../bridge/task.ts";
import { whatAnswered } from "../core/fingerprint.ts";
import { hash } from "../core/hash.ts";
import { inTurn } from "../core/in-turn.ts";
import type { Trial } from "../core/trial.ts";
import type { CaseDefinition } from "../project/define-feature.ts";
import { inlineCase } from "../project/inline-case.ts";
import { loadProfile } from "../project/load-profile.ts";
import { parseRepeats } from "./flags.ts";
import { bridgeFor } from "./open-bridge.ts";
import { trialOf } from "./score.ts";

export interface Measurement extends Tally {
  /** The share of scored trials that passed, or null when none was scored. */
  rate: number | null;
  /** Wilson's 95% interval of the rate. */
  interval: { low: number; high: number } | null;
  trials: Trial[];
  /** A sentence that says what answered. */
  answered: string;
}

/** A browser for your own tests and scripts. It writes nothing. */
export interface NanoBridge {
  /** Runs a case, written as in a golden file, and scores it. `from` is the first trial's number, for the mock. */
  measure(definition: CaseDefinition, options?: { repeats?: number; from?: number }): Promise<Measurement>;
  close(): Promise<void>;
}

/** The profile defaults to `NANO_EVALS_PROFILE`, then to chrome. Paths in a case are relative to `dir`. */
export async function openBridge({
  profile: name,
  dir = process.cwd(),
}: {
  profile?: string;
  dir?: string;
} = {}): Promise<NanoBridge> {
  const profile = await loadProfile(dir, name);
  const bridge = await bridgeFor(profile, dir);
  const taskOf = taskMaker(dir, profile.backend === "mock");
  const never = new AbortController().signal;
  const turn = inTurn();

  const measure: NanoBridge["measure"] = (definition, { repeats = profile.repeats, from = 0 } = {}) =>
    turn(async () => {
      const one = await inlineCase(dir, definition);
      const task = await taskOf(one);
      const request = hash([task.subject, task.input]);
      const trials: Trial[] = [];
      await bridge.prepare([task]);
      for await (const { attempt } of bridge.attempts([{ task, from, count: parseRepeats(String(repeats)) }], never)) {
        trials.push(await trialOf(one, attempt, { n: from + trials.length, request }));
      }
      const counts = tally(trials);
      const answered = whatAnswered(bridge.answerer());
      return { ...counts, rate: stability(counts), interval: wilson(counts), trials, answered };
    });

  return { measure, close: () => turn(() => bridge.close()) };
}

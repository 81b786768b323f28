import { NO_MODEL } from "../bridge/faults.ts";
import type { Fault, Trial } from "../core/trial.ts";

const LEAST = { trials: 10, cases: 3 };

/** Notices when the machine has failed so often in a row that going on would only take time. */
export class Streak {
  readonly #cases = new Set<string>();
  #trials = 0;
  #last: Fault | undefined;

  add(key: string, { fault }: Trial): void {
    if (fault?.name === NO_MODEL) return;
    if (fault?.cause === "machine") {
      this.#cases.add(key);
      this.#trials++;
      this.#last = fault;
    } else {
      this.#cases.clear();
      this.#trials = 0;
    }
  }

  get reasonToStop(): string | undefined {
    if (this.#trials < LEAST.trials || this.#cases.size < LEAST.cases) return undefined;
    const last = `${this.#last?.name}: ${this.#last?.message.replace(/\.$/, "")}`;
    return `${this.#trials} trials in a row met a fault of the machine (${last}). Run: nano-evals doctor`;
  }
}

import { hash } from "../core/hash.ts";
import type { GradeCache } from "./cache.ts";
import { type Grade, type Grader, givingUp } from "./grader.ts";

/** A grader that is asked each thing once. Grades without an `owner` stay in memory. */
export class Grading {
  readonly grader: Grader;
  readonly signal?: AbortSignal;
  readonly #cache: GradeCache;
  readonly #memory = new Map<string, Grade>();

  constructor(grader: Grader, cache: GradeCache, signal?: AbortSignal) {
    this.grader = givingUp(grader);
    this.signal = signal;
    this.#cache = cache;
  }

  async #remembered(
    prompt: string,
    owner: string | undefined,
    about: unknown,
    ask: () => Promise<Grade>,
  ): Promise<Grade> {
    this.signal?.throwIfAborted();
    const key = hash([this.grader.digest, this.grader.options, prompt, about]);
    const grade = (owner && this.#cache.get(owner, key)) || this.#memory.get(key) || (await ask());
    this.#memory.set(key, grade);
    if (owner) this.#cache.set(owner, key, grade);
    return grade;
  }

  grade(prompt: string, owner?: string): Promise<Grade> {
    return this.#remembered(prompt, owner, "score", () => this.grader.grade(prompt, this.signal));
  }

  /** The grade with a rationale for the verdict that it led to. */
  async explained(prompt: string, grade: Grade, pass: boolean, owner?: string): Promise<Grade> {
    const { explain } = this.grader;
    if (!explain) return grade;
    return this.#remembered(prompt, owner, pass, async () => ({
      ...grade,
      rationale: await explain(prompt, pass, this.signal),
    }));
  }
}

/** Prompts in alphabetical order share the longest beginnings, which Ollama then reads once. */
export function inReadingOrder<T extends { prompt: string }>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => (a.prompt < b.prompt ? -1 : Number(a.prompt > b.prompt)));
}

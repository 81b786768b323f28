import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { hash } from "../core/hash.ts";
import type { Grade } from "./grader.ts";

const lineSchema = z.object({ key: z.string(), at: z.number(), score: z.number(), rationale: z.string().optional() });
type Line = z.infer<typeof lineSchema>;

function readLines(file: string): Line[] {
  if (!existsSync(file)) return [];
  return readFileSync(file, "utf8")
    .split("\n")
    .flatMap((line) => {
      try {
        return [lineSchema.parse(JSON.parse(line))];
      } catch {
        // A kill cut it off, and it is graded again.
        return [];
      }
    });
}

/** Each line starts with its own break, so that one which was cut off spoils no other. */
const written = (line: Line): string => `\n${JSON.stringify(line)}`;

/** Grades by a hash of digest, options and prompt. Each owner, a case or a label set, has a file that can be deleted. */
export class GradeCache {
  readonly #folder: string;
  readonly #owners = new Map<string, Map<string, Grade>>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  #file(owner: string): string {
    return join(this.#folder, `${hash(owner)}.jsonl`);
  }

  #grades(owner: string): Map<string, Grade> {
    const grades =
      this.#owners.get(owner) ?? new Map(readLines(this.#file(owner)).map(({ key, at, ...grade }) => [key, grade]));
    this.#owners.set(owner, grades);
    return grades;
  }

  get(owner: string, key: string): Grade | undefined {
    return this.#grades(owner).get(key);
  }

  set(owner: string, key: string, grade: Grade): void {
    if (this.get(owner, key) === grade) return;
    this.#grades(owner).set(key, grade);
    appendFileSync(this.#file(owner), written({ key, at: Date.now(), ...grade }));
  }

  forget(owner: string): void {
    this.#owners.delete(owner);
    rmSync(this.#file(owner), { force: true });
  }

  forgetBefore(time: Date): void {
    this.#owners.clear();
    for (const name of existsSync(this.#folder) ? readdirSync(this.#folder) : []) {
      const file = join(this.#folder, name);
      const kept = readLines(file).filter(({ at }) => at >= time.getTime());
      if (kept.length > 0) writeFileSync(file, kept.map(written).join(""));
      else rmSync(file);
    }
  }
}

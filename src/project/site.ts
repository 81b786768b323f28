import { dirname, resolve } from "node:path";
import { describeProblem, InputError, type Place, type Problem } from "../core/problem.ts";
import { isFile, type Path, type Source } from "./source.ts";

const LONGEST_QUOTE = 80;
const MOST_PROBLEMS = 100;

/** Gathers problems, so that all of them are reported at once. */
export class Problems {
  // What is wrong with a feature is found again in each of its cases.
  private readonly found = new Map<string, Problem>();
  /** Grows with every report, repeated ones too. */
  reports = 0;

  add(problem: Problem): void {
    this.reports++;
    this.found.set(describeProblem(problem), problem);
  }

  /** The result of `read`; or nothing where it refuses its input, which is noted. */
  async attempt<T>(read: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const problem of error.problems) this.add(problem);
      return undefined;
    }
  }

  /** In the order of files and lines. */
  get all(): Problem[] {
    return [...this.found.values()].sort(
      (a, b) =>
        (a.file ?? "").localeCompare(b.file ?? "") ||
        (a.line ?? 0) - (b.line ?? 0) ||
        (a.column ?? 0) - (b.column ?? 0),
    );
  }

  throwIfAny(): void {
    const { all } = this;
    if (all.length === 0) return;
    const rest = all.length > MOST_PROBLEMS ? [{ message: `And ${all.length - MOST_PROBLEMS} more.` }] : [];
    throw new InputError([...all.slice(0, MOST_PROBLEMS), ...rest]);
  }
}

/** A spot in a user's file: where its problems are reported, and what its paths are relative to. */
export class Site {
  constructor(
    readonly source: Source,
    readonly problems: Problems,
    readonly path: Path = [],
    readonly isPrivate = source.private,
  ) {}

  at(...keys: Path): Site {
    return new Site(this.source, this.problems, [...this.path, ...keys], this.isPrivate);
  }

  privateIf(isPrivate: boolean): Site {
    return new Site(this.source, this.problems, this.path, this.isPrivate || isPrivate);
  }

  get value(): unknown {
    return this.path.reduce((value, key) => (value as Record<PropertyKey, unknown>)?.[key], this.source.value);
  }

  get place(): Place {
    return { file: this.source.file, ...this.source.locate(this.path) };
  }

  /** The sites of a list's items. Wherever a list goes, one value will do. */
  get items(): Site[] {
    const { value } = this;
    if (value === undefined || value === null) return [];
    return Array.isArray(value) ? Array.from(value, (_, index) => this.at(index)) : [this];
  }

  /** The only way in which a user's text may enter a message. */
  quote(text: string): string {
    if (this.isPrivate) return "(private)";
    return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
  }

  report(message: string): undefined {
    this.problems.add({ ...this.place, message });
  }

  /** The absolute path of a file that is named here, with either kind of slash. */
  findFile(name: string): string | undefined {
    const path = this.resolve(name);
    if (isFile(path)) return path;
    return this.report(`There is no file ${this.quote(name)}. A path is relative to the file that names it.`);
  }

  resolve(name: string): string {
    return resolve(dirname(this.source.path), name.replaceAll("\\", "/"));
  }
}

import { LIMITS } from "../../core/limits.ts";
import { InputError, type Problem } from "../../core/problem.ts";
import type { Content } from "../source.ts";
import { parseYaml } from "./yaml.ts";

const MOST_BROKEN = 100;

/** One case a line. */
export function parseJsonLines(text: string, file: string): Content {
  const problems: Problem[] = [];
  const rows: (Content & { line: number })[] = [];
  let line = 0;
  for (const [, written = ""] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line++;
    // One case past the limit is enough to refuse the file.
    if (rows.length > LIMITS.cases || problems.length > MOST_BROKEN) break;
    try {
      if (written.trim()) rows.push({ ...parseYaml(written, file, true), line });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const { column, message } of error.problems) {
        problems.push({
          file,
          line,
          column: column && Math.min(column, written.length),
          message: `${message} Each line holds one whole case.`,
        });
      }
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  const kept = rows.filter(({ value }) => value !== undefined);
  return {
    value: kept.map(({ value }) => value),
    locate: ([index = 0, ...path]) => ({ ...kept[index as number]?.locate(path), line: kept[index as number]?.line }),
  };
}

import type { JsonObject } from "../../core/json.ts";
import { InputError } from "../../core/problem.ts";
import { parseCsv } from "../formats/csv.ts";
import type { Content } from "../source.ts";

/** A cell that starts with one of promptfoo's types is an assertion of that type. Any other is the expected text. */
const TYPED =
  /^((?:not-)?(?:(?:i?contains|is|context|model-graded|rouge|perplexity|similar|trace|tool|trajectory)(?:-[a-z-]+)?|equals|regex|starts-with|latency|levenshtein|word-count|cost|javascript|python|ruby|webhook|llm-rubric|g-eval|factuality|answer-relevance|classifier|moderation|bleu|gleu|meteor|finish-reason|select-best|max-score|guardrails|fn|eval|grade))(?:\(([\d.]+)\))?(?::(.*))?$/s;
const ALIASES: Record<string, string> = { fn: "javascript", eval: "javascript", grade: "llm-rubric" };

function assertionOf(cell: string): JsonObject {
  if (cell.startsWith("file://")) return { type: cell.includes(".py") ? "python" : "javascript", value: cell };
  const [, type, threshold, value] = TYPED.exec(cell) ?? [];
  if (!type) return { type: "equals", value: cell };
  return {
    type: ALIASES[type] ?? type,
    ...(value && { value: value.trim() }),
    ...(threshold && { threshold: Number(threshold) }),
  };
}

/** promptfoo's tests from a table: a column is a variable unless its name starts with two underscores. */
export function csvTests(text: string, file: string): Content {
  const [header, ...rows] = parseCsv(text, file, (cells) => cells.some((cell) => cell.trim())).rows;
  const titles = header?.cells.map((title) => title.trim()) ?? [];
  const value = rows.map(({ cells, line }) => {
    if (cells.some((cell, index) => cell.trim() && !titles[index])) {
      throw new InputError({
        file,
        line,
        message: "This row has a cell whose column has no name. Is the header the first line?",
      });
    }
    const test = { vars: {} as JsonObject, metadata: {} as JsonObject, assert: [] as JsonObject[] };
    for (const [index, title] of titles.entries()) {
      const cell = cells[index] ?? "";
      if (title && !title.startsWith("__")) test.vars[title] = cell;
      else if (cell.trim() === "") continue;
      else if (title.startsWith("__expected")) test.assert.push(assertionOf(cell.trim()));
      else if (title.startsWith("__metadata:"))
        test.metadata[title.replace(/^__metadata:|\[\]$/g, "")] = title.endsWith("[]") ? cell.split(",") : cell;
      else Object.assign(test, { [title.slice(2)]: cell });
    }
    return test;
  });
  return { value, locate: ([index = 0]) => ({ line: rows[index as number]?.line }) };
}

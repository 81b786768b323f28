import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { assertion } from "../../test/support/checks.ts";
import { argumentFromCell } from "./cell.ts";
import { compileAssertion } from "./compile.ts";
import { withChecksTable } from "./manual.ts";
import { CHECK_NAMES } from "./registry.ts";

it.each([
  ["max_word", 1, [], 'Unknown check "max_word". Did you mean "max_words"?'],
  ["max_words", "many", [], "Expected number, received string. Example: max_words: 40"],
  ["contains", "", [], "The text is empty."],
  ["contains", [], [], "The list is empty."],
  ["matches", ["a", "(b"], [1], "The pattern is broken: Unterminated group."],
  ["matches", "\\p{Foo}", [], "The pattern is broken"],
  ["language", "English", [], "Write a language tag"],
  ["json", false, [], 'put the check under "not"'],
  ["json_schema", { requierd: ["a"] }, [], 'unknown keyword: "requierd"'],
  ["json_schema", { pattern: "(" }, [], "The JSON schema is broken"],
  ["json_schema", { format: "emial" }, [], 'unknown format "emial" in schema'],
  ["range", { min: 2, max: 1 }, [], '"min" is greater than "max".'],
  ["range", { mni: 2 }, ["mni"], 'Unknown key "mni" in "range".'],
  ["occurs", { min: 1 }, [], 'Give "text", "word" or "pattern".'],
  ["preserves", ["numbers", "number"], [1], '"numbers"|"dates"'],
  ["any", [{ json: true }, { not: { contain: "a" } }], [1, "not", "contain"], 'Did you mean "contains"?'],
  ["not", { max_words: -1 }, ["max_words"], 'Bad argument for "max_words".'],
  ["all", {}, [], "Name at least one check."],
  ["json_path", { path: "a" }, [], "Name at least one check."],
  ["json_path", { path: "a[", json: true }, ["path"], "Write a path such as"],
])("refuses %s: %j", (name, argument, path, message) => {
  expect(compileAssertion(name, argument).problems).toEqual([{ path, message: expect.stringContaining(message) }]);
});

it("answers any argument with an assertion or a problem", () => {
  fc.assert(
    fc.property(fc.constantFrom(...CHECK_NAMES), fc.jsonValue({ maxDepth: 2 }), (name, argument) => {
      const compiled = compileAssertion(name, argument);
      return compiled.assertion ? compiled.assertion.label.startsWith(name) : compiled.problems.length > 0;
    }),
    { seed: 1, numRuns: 500 },
  );
});

it("labels an assertion as it was written", () => {
  expect(assertion("max_words", 40).label).toBe("max_words: 40");
  expect(assertion("matches", /a/i)).toMatchObject({ label: "matches: /a/i", argument: "/a/i" });
});

it.each([
  ["max_words", " 40 ", 40],
  ["json", "TRUE", true],
  ["json", "no", undefined],
  ["abstains", "No", false],
  ["equals", "007", "007"],
  ["contains", "1.50", "1.50"],
  ["contains", "salt, pepper", "salt, pepper"],
  ["contains", "salt\r\npepper", ["salt", "pepper"]],
  ["contains", '["a", "b"]', ["a", "b"]],
  ["contains", "[name]", "[name]"],
  ["matches", "[0-9]|a,b", "[0-9]|a,b"],
  ["one_of", "yes | no", ["yes", "no"]],
  ["one_of", "[yes, no]", ["yes", "no"]],
  ["preserves", "numbers, dates", ["numbers", "dates"]],
  ["range", "1-5", [1, 5]],
  ["range", "{min: 1}", { min: 1 }],
  ["not", "contains: sorry", { contains: "sorry" }],
])("reads the cell %s: %j", (name, cell, argument) => {
  expect(argumentFromCell(name, cell)).toEqual(argument);
});

it("has every check in the manual (npm run generate)", () => {
  const page = readFileSync("docs/checks.md", "utf8");
  expect(page).toBe(withChecksTable(page));
  expect(CHECK_NAMES.filter((name) => !page.includes(`| \`${name}: `))).toEqual([]);
});

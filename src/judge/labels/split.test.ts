import fc from "fast-check";
import { expect, it } from "vitest";
import { isModel } from "./own.ts";
import { balanced, byDocument, split } from "./split.ts";

const labelsOf = (rows) => rows.map(([document, pass], i) => ({ output: `text ${i}`, document: `${document}`, pass }));
const rows = fc.array(fc.tuple(fc.integer({ min: 0, max: 80 }), fc.boolean()), { maxLength: 300, size: "max" });
const check = (property) => fc.assert(property, { seed: 1, numRuns: 30 });

it("keeps a document on one side, whatever the order of rows", () => {
  check(
    fc.property(rows, (given) => {
      const { development, heldOut } = split(labelsOf(given));
      const tuned = new Set(development.map(({ document }) => document));
      expect(heldOut.filter(({ document }) => tuned.has(document))).toEqual([]);
      expect(split(labelsOf(given).reverse())).toEqual({ development, heldOut });
    }),
  );
});

it("never holds out a development row when labels are added", () => {
  check(
    fc.property(rows, rows, (first, more) => {
      const before = split(labelsOf(first)).development;
      expect(split(labelsOf([...first, ...more])).development).toEqual(expect.arrayContaining(before));
    }),
  );
});

it("holds out 50 of each class as soon as there are that many, and samples half of each", () => {
  const { heldOut } = split(labelsOf(Array.from({ length: 400 }, (_, i) => [i, i >= 50])));
  expect(balanced(heldOut, 300).map(({ pass }) => pass)).toEqual([...Array(50).fill(true), ...Array(50).fill(false)]);
});

it("counts a repeated label once, and drops content that was labelled both ways", () => {
  const given = [
    ["a", true],
    ["a", true],
    ["b", true],
    ["b", false],
    ["b", true],
  ];
  const { heldOut } = split(given.map(([output, pass]) => ({ output, document: output, pass })));
  expect(heldOut).toEqual([{ output: "a", document: "a", pass: true }]);
});

it("tells a model from a person", () => {
  const models = ["model:anything", "GPT-4o", "claude", "Claude Sonnet 4", "qwen3:4b", "gemma3", "LLM", "ChatGPT"];
  const people = ["Ada", "Claude Dupont", "Gemma", "Philip", "Ai Tanaka", "person:Claude"];
  expect([...models, ...people].filter(isModel)).toEqual(models);
});

it("opens few documents for a small sample, where asked", () => {
  const ordered = byDocument(labelsOf(Array.from({ length: 200 }, (_, i) => [i % 10, i < 100])), 5);
  const documents = (size) => new Set(balanced(ordered, size).map(({ document }) => document)).size;
  expect([20, 100, 200].map(documents)).toEqual([2, 10, 10]);
});

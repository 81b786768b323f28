import { expect, it } from "vitest";
import { aReference } from "../../test/support/played.ts";
import { project } from "../../test/support/project.ts";
import { readReference, writeReference } from "./reference.ts";

const FILE = "profiles/mock.reference.json";

it("reads back what it wrote, with one line for each case in order of keys", () => {
  const { dir, read } = project();
  const reference = aReference({ b: [9, 1], a: [10, 0] });
  reference.cases["f/a"].output = "two\nlines";
  expect(readReference(dir, "mock")).toBeUndefined();
  writeReference(dir, reference);
  expect(readReference(dir, "mock")).toEqual(reference);
  expect(read(FILE).split("\n").slice(-5, -3)).toEqual([
    expect.stringMatching(/^ {4}"f\/a": \{"passed":10,.*\},$/),
    expect.stringMatching(/^ {4}"f\/b": \{"passed":9,.*\}$/),
  ]);
});

it("reads a file that an editor saved with a byte order mark and CRLF", () => {
  const reference = aReference({ a: [10, 0] });
  const { dir } = project({ [FILE]: `\ufeff${JSON.stringify(reference, null, 2).replaceAll("\n", "\r\n")}` });
  expect(readReference(dir, "mock")).toEqual(reference);
});

it.each([
  ["is of a newer format", { format: 2 }, /format 2.*Upgrade/],
  ["has a merge conflict", '{\n<<<<<<< HEAD\n"a": 1', /json:2 .*merge conflict/],
  ["is not JSON", '{\n"a": 1\n"b"', /json:3 .*Restore it/],
  ["is empty", "", /Restore it/],
  ["has an impossible count", aReference({ a: [-1, 0] }), /cases\.f\/a\.passed/],
])("refuses a reference that %s", (_, content, message) => {
  const { dir } = project({ [FILE]: content });
  expect(() => readReference(dir, "mock")).toThrow(message);
});

it("writes nothing outside profiles/", () => {
  expect(() => writeReference(project().dir, aReference({}, { profile: "../x" }))).toThrow("not the name of a profile");
});

import { readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { project } from "../../test/support/project.ts";
import { aCase, aRun, trials } from "../../test/support/runs.ts";
import { readRun } from "./read-run.ts";
import { RunLog } from "./run-log.ts";

const TRIALS = trials("PFEPP").map((trial) => ({ ...trial, output: "日本語\u2028\n😀" }));

function written() {
  const log = RunLog.create(project().dir, aRun([aCase("a", "")], {}, { end: undefined }));
  const opening = readFileSync(log.file).length;
  for (const trial of TRIALS) log.append({ type: "trial", key: "f/a", trial });
  log.close();
  return { log, opening, bytes: readFileSync(log.file) };
}

it("gives a reader what the writer holds", async () => {
  const { log } = written();
  expect(await readRun(log.file)).toEqual(log.run);
});

it("keeps every whole trial wherever it is cut, and can be carried on to the same bytes", async () => {
  const { log, opening, bytes } = written();
  const property = fc.asyncProperty(fc.integer({ min: opening, max: bytes.length - 1 }), async (length) => {
    writeFileSync(log.file, bytes.subarray(0, length));
    const whole = bytes.subarray(opening, length).toString().split("\n").length - 1;
    const reopened = await RunLog.open(log.file);
    expect(reopened.run.cases[0]?.trials).toEqual(TRIALS.slice(0, whole));
    for (const trial of TRIALS.slice(whole)) reopened.append({ type: "trial", key: "f/a", trial });
    reopened.close();
    expect(readFileSync(log.file).equals(bytes)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

it.each([
  ["a trial that is missing", (lines) => lines.toSpliced(3, 1), /:4 .*missing or there twice/],
  ["a line that is damaged", (lines) => lines.with(2, "{oops"), /:3 .*Cannot read this run log/],
])("refuses a log with %s, by its line", async (_, damage, message) => {
  const { log, bytes } = written();
  writeFileSync(log.file, damage(bytes.toString().split("\n")).join("\n"));
  await expect(readRun(log.file)).rejects.toThrow(message);
});

it("stops a pattern for redaction that backtracks without end", () => {
  const run = aRun([aCase("a", "", { capture: "redacted", input: `${"a".repeat(60)}!` })]);
  expect(() => RunLog.create(project().dir, run, ["^(a+)+$"])).toThrow(/redact did not finish/);
});

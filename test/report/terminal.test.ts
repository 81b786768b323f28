import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import widthOf from "fast-string-width";
import { describe, expect, it } from "vitest";
import { assess } from "../../src/analysis/assess.ts";
import { dots } from "../../src/report/dots.ts";
import { terminalReport } from "../../src/report/terminal.ts";
import { intervalText } from "../../src/report/wording.ts";
import { aCase, aRun, trials } from "../support/runs.ts";
import { brokenRun, CHROME, HOSTILE, runWith } from "./samples.ts";

const coloured = (run) => terminalReport(run, assess(run));
const printed = (run) => stripVTControlCharacters(coloured(run));
const unwrapped = (run) => printed(run).replace(/\s+/g, " ");

it("gives each outcome its own mark, and sets extra trials apart", () => {
  expect(dots(trials("PFEfp"))).toBe("●✗○ + ✗●");
});

it("rounds an interval outward", () => {
  expect(intervalText({ low: 0.7259, high: 0.9901 })).toBe("72–100%");
});

describe("the terminal's report", () => {
  it.each([
    "●●●●●●●●✗○ 8/9 flaky",
    "✗✗✗✗✗✗✗✗✗✗ 0/10 lid newly failing",
    "g 2 94.4%",
    "short 2 94.4%",
    "golden/f.yaml:12, trial 1 Rule It still warns.",
    'Output "You can open the lid." Reason matches: never open → found "no" Clause keep warnings',
    "1 trial, the fault of the machine: UnknownError broke In g/flaky",
    "f: The model does not earn its place",
    '1 untested clause: "invent guarantees" of f.',
    "What changed: Chrome 156 to 157, new model",
    "unvalidated judge: 1 FAIL; person: 1 FAIL",
    "✗ warnings_hold: 1 new failure",
    "Ran on v3Nano 2, built into Chrome 157.0.1.0.",
    "Trials: 18 passed, 11 failed, 1 errored.",
  ])("says %s", (words) => {
    expect(unwrapped(brokenRun())).toContain(words);
  });

  it("ends with the verdict, and sends nobody to the doctor for one lost trial", () => {
    expect(unwrapped(brokenRun())).toMatch(/✗ Don't ship\. 2 gates failed: warnings_hold, f pass rate\.$/);
    expect(unwrapped(brokenRun())).not.toContain("doctor");
  });

  it("does not let a mock pass for Nano", () => {
    const cases = [aCase("a", "PPPPPPPPPP"), aCase("b", "", { unscored: "no-reply" })];
    const text = unwrapped(aRun(cases, { unverified: ["f"] }));
    expect(text).toContain("No model answered");
    expect(text).toContain("npx nano-evals doctor --fix");
    expect(text).toContain("Not yet verified on Nano: f.");
    expect(text).toMatch(/1 unscored case .*: f\/b\./);
    expect(text).toContain("Ship, as far as the mock can tell.");
  });

  it("makes nothing of a mock that beats the baseline", () => {
    const run = aRun([..."abcdefgh"].map((id) => aCase(id, "PPPPPPPPPP", { baseline: trials("F")[0] })));
    Object.assign(run.header.features[0] ?? {}, { baseline: "off" });
    expect(unwrapped(run)).not.toContain("Baselines");
    expect(unwrapped({ ...run, fingerprint: { ...run.fingerprint, ...CHROME } })).toContain("earns its place");
  });

  it("names a failed trial's screenshot, and a judge's outage", () => {
    const judgements = [{ rubric: 0, trials: [0], outcome: "error" as const, error: "refused" }];
    const one = aCase("a", "F", { rubrics: [{ rubric: "polite", sentence: false }], judgements });
    Object.assign(one.trials[0] ?? {}, { screenshot: "run/ab-1.png" });
    expect(unwrapped(aRun([one]))).toMatch(/Picture \.nano-evals\/runs\/run\/ab-1\.png.*judge: 1 ERROR/);
  });

  it("gives no rate and points to the doctor when no model was there", () => {
    const run = aRun([aCase("a", "EEEEEEEEEE")], { profile: "chrome" });
    const text = unwrapped({ ...run, fingerprint: { ...run.fingerprint, ...CHROME } });
    expect(text).toMatch(/npx nano-evals doctor .* No pass rate\..* Don't know\./);
    expect(text).not.toMatch(/\b(0|100)%(?!\))/);
  });

  it("stays short with thousands of cases, and shows the worst", () => {
    const cases = Array.from({ length: 3000 }, (_, i) =>
      aCase(`c${i}`, i === 2999 ? "FFFFFFFFFF" : i % 2 ? "PPPPPPPPPF" : "PPPPPPPPPP", {
        feature: `f${i % 100}`,
        slices: [`s${i % 500}`],
      }),
    );
    const text = printed(aRun(cases));
    expect(text.split("\n").length).toBeLessThan(220);
    expect(text).toContain("0/10  c2999");
    expect(text).toContain("1500 cases passed every trial.");
  });

  it("keeps any text inside 80 columns, and keeps it from steering the terminal", () => {
    const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: "grapheme", size: "large" }));
    const holds = (text: string) => {
      // Only our own colours may remain.
      const shown = coloured(runWith(text)).replace(/\p{Cc}\[\d\d?m/gu, "");
      expect(shown).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
      const prose = shown.split("\n").filter((line) => !line.includes("npx "));
      expect(prose.filter((line) => widthOf(line) > 80)).toEqual([]);
    };
    fc.assert(fc.property(texts, holds), {
      seed: 8,
      numRuns: 30,
      examples: [[HOSTILE], ["        🎠䷀     "], ["語".repeat(5000)]],
    });
  });
});

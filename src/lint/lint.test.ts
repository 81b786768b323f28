import { describe, expect, it } from "vitest";
import { load } from "../../test/support/load.ts";
import { project } from "../../test/support/project.ts";
import { resultOf } from "../page/stand-in/results.ts";
import { lint } from "./lint.ts";
import { nearDuplicates } from "./similar.ts";

const KETTLE = "The kettle boils in two minutes. Do not open the lid while it is on.";
const sound = { input: KETTLE, contains: "not open", good: "Do not open it.", bad: "Open it." };

/** The findings for one feature, as "kind case: message". */
async function findings(feature, rubrics = {}) {
  const files =
    typeof feature === "string"
      ? { "golden/f.ts": feature }
      : { "golden/f.yaml": { feature: "f", provenance: "synthetic", ...feature } };
  for (const [name, question] of Object.entries(rubrics)) files[`judge/rubrics/${name}.yaml`] = { question };
  const found = await lint((await load(files)).features, resultOf, new Map(Object.entries(rubrics)));
  return found.map((one) => `${one.kind}${one.case ? ` ${one.case.slice(2)}` : ""}: ${one.message}`);
}
const kinds = async (feature, rubrics = {}) => (await findings(feature, rubrics)).map((line) => line.split(":")[0]);

describe("examples", () => {
  it("reports a check that rejects a good one, and a bad one that gets through", async () => {
    expect(
      await findings({ cases: [{ id: "a", ...sound, good: "Never open it.", bad: ["No.", "Why not open it?"] }] }),
    ).toEqual([
      'rejects-good a: "contains" rejects good example 1 (did not find "not open"). Mend the check or the example.',
      "accepts-bad a: Every check accepts bad example 2. Add or tighten a check.",
    ]);
  });

  it("reads a text as the Proofreader's or the detector's result", async () => {
    const cases = [
      { api: "proofreader", input: "I recieve it", corrects: "recieve", good: "I receive it", bad: "I recieve it" },
      { api: "language-detector", input: "Guten Tag", language: "de", confidence: 0.8, good: "de", bad: "en" },
    ];
    expect(await findings({ cases })).toEqual([]);
  });
});

describe("a case with no bad example", () => {
  it("is tried on outputs of lint's own", async () => {
    const cases = [
      { id: "a", input: "one", matches: ".*" },
      { id: "b", input: "two", max_words: 40 },
      { id: "c", input: KETTLE, contains: "lid", max_words: 9, good: "Wait 2 minutes; don’t open the lid." },
      { id: "d", input: "four", expected: "4" },
      { id: "e", input: "five", abstains: true },
      {
        id: "f",
        input: `${KETTLE} Be careful, since the steam is hot.`,
        preserves: ["numbers", "negations"],
        max_words: 9,
        good: "Wait 2 minutes; never open it.",
      },
    ];
    expect(await findings({ cases })).toEqual([
      expect.stringContaining("unfailable a: Nothing can fail this case."),
      expect.stringContaining("weak b: The checks accept a refusal, noise and the input echoed."),
      expect.stringContaining(
        "weak c: The checks accept a good answer without its negation and a good answer with another number.",
      ),
    ]);
  });

  it("holds a function to account", async () => {
    const source = `export default { feature: "f", provenance: "synthetic", cases: [
      { id: "a", input: "one", check: () => true },
      { id: "b", input: "two", check: (output) => !/zebra/.test(output) },
      { id: "c", input: "three", check: (output) => !/zebra/.test(output), bad: "zebra" },
      { id: "d", input: "four", check: (output) => JSON.parse(output).ok, good: '{"ok":true}' },
      { id: "e", input: "five", check: (output) => output.match(/a/), good: "a" },
    ] };`;
    expect(await kinds(source)).toEqual(["unfailable a", "unfailable b", "throws d", "broken-check e"]);
  });
});

describe("leaks", () => {
  const capital = { id: "a", input: "What is the capital of France?", expected: "Paris" };

  it.each([
    [{ prompt: "{{input}} Hint: it is Paris.", cases: [capital] }],
    [{ system: "The answer is paris.", cases: [capital] }],
    [
      {
        api: "summarizer",
        options: { sharedContext: "Say keep it shut." },
        cases: [{ id: "a", input: KETTLE, contains: "keep it shut", bad: "x" }],
      },
    ],
    [
      {
        prompt: "{{input}} The tone is calm and neutral.",
        cases: [{ ...capital, equals: "Paris", assertions: "The tone is calm and neutral." }],
      },
    ],
    [{ prompt: "{{input}} Is the output calm and neutral?", rubric: "calm", cases: [capital] }],
  ])("finds one in %j", async (feature) => {
    expect(await kinds(feature, { calm: "Is the output calm and neutral?" })).toEqual(["leak a"]);
  });

  it.each([
    ["a fact of the source", { prompt: "Summarize: {{input}}", cases: [sound] }],
    ["part of a word", { prompt: "No comparison. {{input}}", cases: [capital] }],
    ["a choice", { prompt: "Answer Paris or Rome. {{input}}", cases: [capital] }],
    ["a list", { prompt: "Cities: Paris, Rome, Oslo. {{input}}", cases: [capital] }],
    ["a list in lines", { prompt: "Pick:\n- Paris\n- Rome\n{{input}}", cases: [capital] }],
    ["a condition", { system: 'If you cannot tell, say "no idea".', cases: [{ ...capital, expected: "no idea" }] }],
    ["labels", { system: "Paris is north. Rome is south.", cases: [capital, { input: "Italy?", expected: "Rome" }] }],
    [
      "a format",
      { system: "Start with TLDR.", contains: "TLDR", bad: undefined, cases: [{ input: "a" }, { input: "b" }] },
    ],
  ])("takes %s for none", async (_, feature) => {
    expect(await findings(feature)).toEqual([]);
  });
});

describe("duplicates", () => {
  it("are cases with the same, or nearly the same, input and set-up", async () => {
    const cases = [
      { id: "a", ...sound },
      { id: "b", ...sound },
      { id: "c", ...sound, input: KETTLE.replace("is on", "is hot") },
      { id: "d", ...sound, options: { type: "headline" } },
      { id: "e", ...sound, input: "The oven heats in ten minutes. Do not open the door." },
      { id: "f", input: `${KETTLE} Yes?`, expected: "yes" },
      { id: "g", input: `${KETTLE} No?`, expected: "no" },
    ];
    expect(await findings({ api: "summarizer", cases })).toEqual([
      expect.stringContaining('duplicate b: It has the same input as "a".'),
      expect.stringContaining('near-duplicate c: Its input is nearly that of "a".'),
    ]);
  });

  it("are found among thousands of other texts", () => {
    let seed = 1;
    const word = () => (seed = (seed * 48271) % 2147483647).toString(36);
    const texts = Array.from(
      { length: 2000 },
      () => `summarize this note ${Array.from({ length: 20 }, word).join(" ")}`,
    );
    const edited = texts.slice(0, 100).map((text) => text.replace(/\w+$/, word));
    expect(nearDuplicates([...texts, ...edited])).toEqual([...texts.map(() => undefined), ...edited.keys()]);
  });
});

it("reports untested clauses, thin slices and missing provenance", async () => {
  const feature = {
    provenance: undefined,
    must: ["be short", "keep warnings"],
    may: "vary",
    assertions: [{ max_words: 9, clause: "be short" }],
    slices: "all",
    cases: [
      { ...sound, slices: "rare" },
      { ...sound, input: "b" },
      { ...sound, input: "c", provenance: "bug report" },
    ],
  };
  expect(await findings(feature)).toEqual([
    expect.stringContaining('untested-clause: No assertion of f tests "must: keep warnings".'),
    expect.stringContaining('provenance: f has 2 cases with no "provenance".'),
    expect.stringContaining('thin-slice: The slice "rare" has 1 case.'),
  ]);
});

describe("nano-evals lint", () => {
  it("exits 0 on warnings, unless strict", async () => {
    const { cli } = project({ "golden/f.yaml": [sound] });
    expect(await cli(["lint"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("1 case: 0 errors, 1 warning."),
    });
    expect((await cli(["lint", "--strict"])).code).toBe(1);
  });

  it("exits 1 on a check that cannot be trusted, and prints nothing private", async () => {
    const { cli } = project({
      "golden/private/f.ts": `export default { feature: "f", must: "say MARKER", system: "Say MARKER.", cases: [
        { id: "a", input: "x", contains: "MARKER", good: "MARKE", bad: "MARKER" },
        { id: "b", input: "x", good: "MARKER", check(output) { throw new Error(output); } },
      ] };`,
    });
    const [text, json] = await Promise.all([cli(["lint"]), cli(["lint", "--json"])]);
    expect([text.code, json.code, json.json().status]).toEqual([1, 1, "failed"]);
    expect(json.json().findings).toContainEqual(
      expect.objectContaining({ kind: "leak", severity: "error", case: "f/a", file: "golden/private/f.ts" }),
    );
    expect(text.stdout).toContain("error broken-check  f/b");
    expect(text.stdout + text.stderr + json.stdout).not.toMatch(/marke/i);
  });

  it("reads the rubric files", async () => {
    const question = "Is the reply calm and neutral?";
    const { cli } = project({
      "golden/f.yaml": [{ ...sound, system: question, rubric: "calm" }],
      "judge/rubrics/calm.yaml": { question },
    });
    expect(await cli(["lint"])).toMatchObject({ code: 1, stdout: expect.stringContaining("contains a rubric") });
  });

  it("survives checks that loop after an await", async () => {
    const { cli } = project({
      "golden/f.js": `export default [
        { id: "a", input: "one", good: "x", check: async () => { await null; for (;;); } },
        { id: "b", input: "two", good: "x", check: async () => { for (;;) await null; } },
        { id: "c", input: "three", good: "x", bad: "y", check: async (output) => output === "x" },
      ];`,
    });
    const errors = (await cli(["lint", "--json"])).json().findings.filter(({ severity }) => severity === "error");
    expect(errors.map((one) => `${one.case} ${one.message.split(".")[0]}`)).toEqual([
      "f/a A check does not finish on good example 1",
      "f/b A check does not finish on good example 1",
    ]);
  });
});

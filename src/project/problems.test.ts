import { afterEach, describe, expect, it, vi } from "vitest";
import { casesOf, load, refusal } from "../../test/support/load.ts";
import { project } from "../../test/support/project.ts";
import { loadProfile } from "./load-project.ts";
import { selectCases } from "./select.ts";

afterEach(() => vi.unstubAllEnvs());

const OK = { input: "a", expected: "b" };

describe("a golden set with faults", () => {
  it("has all of them reported at once, each with its place and its fix", async () => {
    const message = await refusal({
      "golden/a.yaml": `must: be kind
cases:
  - id: one
    inptu: x
    assertions:
      - max_word: 4
      - matches: "(a"
        clause: be knd
  - id: one
    input: x
  - input: y
    api: sumarizer
    expected: z
`,
      "profiles/chrome.yaml": "repeats: 0\n",
      "evals/gates.yaml": "gates:\n  - name: g\n    minimum_pass_rate: 90\n",
    });
    expect(message.split("\n")).toEqual([
      'evals/gates.yaml:3:5  "minimum_pass_rate" must be at most 1.',
      'golden/a.yaml:4:5  Unknown key "inptu". Did you mean "input"?',
      'golden/a.yaml:6:9  Unknown check "max_word". Did you mean "max_words"?',
      expect.stringMatching(/^golden\/a.yaml:7:9 .*broken/),
      expect.stringMatching(/^golden\/a.yaml:8:9 {2}Unknown clause "be knd".*Did you mean "be kind"\?/),
      'golden/a.yaml:9:5  The id "one" is taken by the case at golden/a.yaml:3. Give each case its own.',
      'golden/a.yaml:12:5  Unknown api "sumarizer". Did you mean "summarizer"?',
      'profiles/chrome.yaml:1:1  "repeats" must be at least 1.',
    ]);
  });

  it.each([
    [{ cases: [{ input: "a" }] }, "nothing to assert"],
    [{ cases: [{ id: "a", expected: "b" }] }, 'has no "input"'],
    [{ api: "writer" }, "has no cases"],
    [{ cases: ["text"] }, '"cases" must be a mapping'],
    [{ prompt: "{{input}} {{expected}}", cases: [OK] }, "never shown the answer"],
    [{ prompt: "{{txet}}", cases: [{ ...OK, input: { text: "a" } }] }, 'Did you mean "text"?'],
    [{ prompt: "Classify {input}", cases: [OK] }, "would never see the input"],
    [{ api: "writer", system: "x", cases: [OK] }, '"system" means nothing to the writer API'],
    [{ api: "writer", code: "f.yaml", cases: [OK] }, "two subjects"],
    [{ code: "./nowhere.ts", cases: [OK] }, 'There is no file "./nowhere.ts"'],
    [{ api: "translator", cases: [OK] }, "sourceLanguage"],
    [{ options: { top_k: 1 }, cases: [OK] }, 'Did you mean "topK"?'],
    [{ api: "rewriter", options: { context: "x" }, cases: [OK] }, 'Move it to "call_options"'],
    [{ baseline: "first-sentense", cases: [OK] }, 'Did you mean "first-sentence"?'],
    [{ baseline: { templat: "x" }, cases: [OK] }, 'Did you mean "template"?'],
    [{ allow_origins: "example.com", cases: [OK] }, "is not an origin"],
    [{ assertions: ["max_words:40"], cases: [OK] }, "A check is written as max_words: 40"],
    [{ rubric: "no-such-rubric", cases: [OK] }, 'Unknown rubric "no-such-rubric"'],
    [{ feature: "summarize", api: "writer", cases: [OK, { ...OK, feature: "sumarize" }] }, 'Did you mean "summarize"?'],
    ["prompt: {{input}}\n", "f.yaml:1:9  This YAML cannot be read: text that starts with a brace needs quotes"],
    ["- input: a\n  input: b\n", "f.yaml:2:3  This YAML cannot be read: duplicated mapping key"],
    ["api: writer\n---\napi: prompt\n", "f.yaml:3:1  This YAML cannot be read: a second document"],
    [Buffer.from("- input: caf\xe9", "latin1"), "Save it again as UTF-8"],
    ["", "This file is empty"],
    ["- input:\n  expected: b", 'f.yaml:1:3  This case has no "input"'],
    ["```yaml\n- input: a\n```", "code fence"],
    ["api:\u00a0writer\ncases: []", "no-break space"],
    [
      [
        { ...OK, slices: "warning" },
        { ...OK, slices: "Warning" },
      ],
      "Spell it one way",
    ],
  ])("refuses %j", async (golden, message) => {
    expect(await refusal({ "golden/f.yaml": golden })).toContain(message);
  });

  it.each([
    ["golden/f.ts", "export default [\n  { input: 1,, }\n]", "golden/f.ts:2:14 "],
    [
      "golden/f.ts",
      "type A = 1;\n\nthrow new Error('boom');",
      "golden/f.ts:3:7  Loading this threw an exception: boom",
    ],
    ["golden/f.ts", "export const cases = [{ input: 1 }]", "must be the default export"],
    ["golden/f.ts", 'export default [\n{ id: "a", input: new Date() }]', "golden/f.ts:2:12  Only text"],
    [
      "golden/f.ts",
      'export default [\n{ id: "a", input: 1, json: true },\n{ id: "b", input: 1,\n  chek: 1 }]',
      "golden/f.ts:4:3  Unknown key",
    ],
    ["golden/f.json", '[{ "input": "a", "expected": yes }]', "golden/f.json:1:30  This JSON cannot be read"],
    ["golden/f.jsonl", '{"input":"a","json":true}\n\n{"input":"b', "golden/f.jsonl:3:"],
    ["golden/f.ts", 'export default { code: "./f.ts#run", cases: [{ input: 1, expected: 1 }] }', "a file of its own"],
    ["golden/f.xls", "x", "Save it as .xlsx or .csv"],
    ["readme.md", "x", "There is no golden/ folder"],
  ])("refuses %s with %j", async (file, text, message) => {
    expect(await refusal({ [file]: text })).toContain(message);
  });

  it("refuses two definitions of one feature", async () => {
    const feature = { feature: "f", api: "writer", cases: [OK] };
    expect(await refusal({ "golden/a.yaml": feature, "golden/b.yaml": feature })).toContain(
      "defined in golden/a.yaml too",
    );
  });
});

describe("private cases", () => {
  it("are those marked, those of a marked feature, and those in a private folder", async () => {
    const [byProfile, byEnvironment] = [
      project({ "f.csv": "id,input,expected\nprofile,a,b" }),
      project({ "f.yaml": [{ id: "env", ...OK }] }),
    ];
    vi.stubEnv("NANO_EVALS_PRIVATE_DIR", byEnvironment.dir);
    const cases = await casesOf({
      "golden/f.yaml": {
        allow_origins: "https://a.test/x",
        cases: [
          { id: "open", ...OK },
          { id: "marked", private: true, ...OK },
        ],
      },
      "golden/g.yaml": { private: true },
      "golden/g.csv": "id,input,expected,private\nfeature,a,b,no",
      "golden/private/f.yaml": { cases: [{ id: "folder", private: false, ...OK }] },
      "profiles/chrome.yaml": { private_dir: byProfile.dir },
    });
    expect(cases.filter((one) => !one.private).map(({ id }) => id)).toEqual(["open"]);
    expect(cases).toHaveLength(6);
    expect(cases.flatMap(({ allowOrigins }) => allowOrigins)).toEqual(["https://a.test"]);
  });

  it("leave the rest of their feature public, unless the feature is marked", async () => {
    const files = { "golden/f.csv": "input,expected\nx,y", "golden/private/more.yaml": { feature: "f", cases: [OK] } };
    expect((await casesOf(files)).map((one) => one.private)).toEqual([false, true]);
    const marked = { ...files, "golden/a.yaml": { feature: "f", api: "writer" }, "golden/f.yaml": { private: true } };
    expect((await casesOf(marked)).map((one) => one.private)).toEqual([true, true]);
  });

  it("are not left out in silence when their folder is missing", async () => {
    expect(await refusal({ "golden/f.yaml": [OK], "profiles/chrome.yaml": { private_dir: "gone" } })).toContain(
      "There is no folder",
    );
  });

  const FAULTS = `{ input: a, MARKER words, api: MARKER, image: MARKER.png, private: PRIVATE, allow_origins: MARKER,
    assertions: [{ MARKER: 1 }, { matches: "(MARKER", clause: MARKER }, { range: { MARKER: 1 } }, { rubric: MARKER }] }`;

  it.each([
    { "golden/private/f.yaml": `- ${FAULTS}` },
    { "golden/f.yaml": `- ${FAULTS.replace("PRIVATE", "true")}` },
    { "golden/f.yaml": `- ${FAULTS.replace("PRIVATE", "yes")}` },
    { "golden/f.yaml": "private: true\ncases: [", "golden/f.csv": "input,api\na,MARKER" },
    {
      "golden/f.yaml": { private: true, prompt: "{{MARKE}}" },
      "golden/f.json": [{ input: { MARKER: 1 }, expected: 1, image: "MARKER" }],
    },
    { "golden/f.yaml": "- input: *MARKER" },
    { "golden/f.yaml": "- input: !MARKER a" },
    { "golden/f.yaml": "- input: !MARKER!b a" },
    { "golden/f.json": '[{"input": MARKER}]' },
    { "golden/f.csv": 'input,expected\n"MARKER,b\nc,d' },
    { "golden/private/f.csv": "input,MARKER\na,b" },
    { "golden/private/f.ts": "export default [{ input: 1 MARKER }]" },
    { "golden/f.ts": "export default [{ private: true, input: MARKER }]" },
  ])("are not quoted in the refusal of %j", async (files) => {
    const message = await refusal(files);
    expect(message).toMatch(/^golden\/.*:\d+/);
    expect(message).not.toContain("MARKE");
  });
});

describe("profiles", () => {
  it("are built in, overridden by a file, and chosen by the environment", async () => {
    const { dir } = project({ "profiles/mock.yaml": "repeats: 3\nargs: --mute-audio\n" });
    vi.stubEnv("NANO_EVALS_PROFILE", "");
    expect(await loadProfile(dir)).toMatchObject({ name: "chrome", backend: "chrome", repeats: 10 });
    expect(await loadProfile(dir, "chrome-beta")).toMatchObject({ backend: "chrome", channel: "chrome-beta" });
    vi.stubEnv("NANO_EVALS_PROFILE", "mock");
    expect(await loadProfile(dir)).toMatchObject({ backend: "mock", repeats: 3, args: ["--mute-audio"] });
    await expect(loadProfile(dir, "mokc")).rejects.toThrow('Did you mean "mock"?');
  });

  it.each([
    [{ repeats: 3 }, '"backend" is missing'],
    [{ backend: "ollama" }, 'needs a "model"'],
    [{ backend: "replay" }, 'needs a "run"'],
    [{ backend: "mock", redact: "(a" }, "not a regular expression"],
    [{ backend: "mock", repeats: 1001 }, "at most 1000"],
  ])("refuses %j", async (profile, message) => {
    expect(await refusal({ "golden/f.yaml": [OK], "profiles/p.yml": profile }, "p")).toContain(message);
  });
});

describe("selectors", () => {
  const golden = {
    "golden/a.yaml": [
      { id: "one", slices: ["warning"], ...OK },
      { id: "two", slices: [2024], ...OK },
    ],
    "golden/b.yaml": [{ id: "one", slices: ["short"], ...OK }],
  };
  const gated = (gate) => ({
    ...golden,
    "evals/gates.yaml": { error_budget: 0.1, gates: [{ name: "g", minimum_pass_rate: 1, ...gate }] },
  });

  it("of a gate take one value for a list", async () => {
    const { gates, errorBudget } = await load(gated({ slices: 2024, profiles: "mock" }));
    expect([gates, errorBudget]).toEqual([
      [{ name: "g", minimum_pass_rate: 1, slices: ["2024"], profiles: ["mock"] }],
      0.1,
    ]);
  });

  it.each([
    [{ slices: ["warnings"] }, 'gates.yaml:6:9  Unknown slice "warnings". Did you mean "warning"?'],
    [{ profiles: "crome" }, 'Did you mean "chrome"?'],
    [{ features: [] }, "selects nothing"],
    [{ features: "b", slices: "warning" }, "selects nothing"],
    [{ minimum_pass_rate: undefined }, "has no rule"],
  ])("of a gate are refused as %j", async (gate, message) => {
    expect(await refusal(gated(gate))).toContain(message);
  });

  it("of a gate are never lost to the name or the place of their file", async () => {
    const gates = [{ name: "g", minimum_pass_rate: 1 }];
    expect((await load({ ...golden, "evals/Gates.YML": gates })).gates).toEqual(gates);
    expect(await refusal({ ...golden, "gates.yaml": gates })).toContain("evals/gates.yaml");
    expect(await refusal({ ...golden, "evals/gates.yaml": "" })).toContain("empty");
  });

  it("of a run take any value of each filter, and all filters", async () => {
    const loaded = await load(golden);
    const keys = (filters) => selectCases(loaded, filters).map(({ feature, id }) => `${feature}/${id}`);
    expect(keys({ slices: ["warning", "short"] })).toEqual(["a/one", "b/one"]);
    expect(keys({ cases: ["one"], features: ["b"] })).toEqual(["b/one"]);
    expect(keys({ cases: ["a/two"], slices: [] })).toEqual(["a/two"]);
    expect(() => keys({ slices: ["short", "warnin"] })).toThrow('Unknown slice "warnin". Did you mean "warning"?');
    expect(() => keys({ slices: ["short"], features: ["a"] })).toThrow("No case fits");
  });
});

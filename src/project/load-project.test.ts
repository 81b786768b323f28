import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { casesOf, load, requestOf } from "../../test/support/load.ts";
import { project } from "../../test/support/project.ts";
import { inlineCase } from "./inline-case.ts";
import { loadProject } from "./load-project.ts";

const SUMMARIZE = `feature: summarize-selection
api: summarizer
options: { type: tldr, length: short }
must: [preserve warnings, stay grounded]
must_not: invent guarantees
baseline: first-sentence
provenance: synthetic
slices: prose
assertions:
  - max_words: 40
cases:
  - id: kettle
    slices: [warning]
    category: short
    input: Do not open the lid.
    options: { length: long }
    assertions:
      - matches: (not|never) open
        clause: Preserve warnings
      - The tone is neutral.
    good: Never open it.
`;
const labels = ({ assertions }) => assertions.map(({ label }) => label);

describe("a feature", () => {
  it("hands its subject, slices and assertions down to its cases", async () => {
    const [feature] = (await load({ "golden/summarize.yaml": SUMMARIZE })).features;
    expect(feature).toMatchObject({ name: "summarize-selection", baseline: { kind: "first-sentence" } });
    expect(feature.clauses.map(({ kind }) => kind)).toEqual(["must", "must", "must_not"]);
    expect(feature.cases[0]).toMatchObject({
      id: "kettle",
      slices: ["prose", "warning", "short"],
      provenance: "synthetic",
      state: "available",
      good: ["Never open it."],
      assertions: [{ check: "max_words" }, { check: "matches", clause: "preserve warnings" }],
      rubrics: [{ rubric: "The tone is neutral.", sentence: true }],
      place: { file: "golden/summarize.yaml", line: 12, column: 5 },
    });
    expect(requestOf(feature.cases[0])).toEqual({
      api: "summarizer",
      options: { type: "tldr", length: "long" },
      input: "Do not open the lid.",
      callOptions: {},
    });
  });

  it("takes cases from other files, by their name or by the name in the case", async () => {
    const cases = await casesOf({
      "golden/summarize.yaml": SUMMARIZE,
      "golden/Summarize.json": [{ id: "by-file", input: "a" }],
      "golden/more/bugs.yml": [{ id: "by-key", feature: "summarize-selection", input: "b" }],
    });
    expect(cases.map(({ feature, id }) => `${feature}/${id}`).sort()).toEqual(
      ["by-file", "by-key", "kettle"].map((id) => `summarize-selection/${id}`),
    );
    expect(cases.map((one) => requestOf(one).api)).toEqual(["summarizer", "summarizer", "summarizer"]);
  });

  it("keeps its options from a case that calls another API", async () => {
    const [, other] = await casesOf({ "golden/s.yaml": `${SUMMARIZE}  - { api: writer, input: x }\n` });
    expect(requestOf(other)).toMatchObject({ api: "writer" });
    expect(requestOf(other).options).toEqual({});
  });

  it("has a set-up hash that follows its options, and not its inputs or assertions", async () => {
    const setup = async (from, to) => (await load({ "golden/s.yaml": SUMMARIZE.replace(from, to) })).features[0].setup;
    const original = await setup("", "");
    expect(await setup("the lid", "the door")).toBe(original);
    expect(await setup("40", "41")).toBe(original);
    expect(await setup("tldr", "teaser")).not.toBe(original);
  });

  it.each([
    ["off", { kind: "off" }],
    [{ template: "See {{input}}" }, { kind: "template", template: "See {{input}}" }],
    [{ constant: null }, { kind: "constant", value: null }],
    [{ code: "base.ts#first" }, { kind: "code", code: { name: "first" } }],
  ])("takes the baseline %j", async (baseline, expected) => {
    const golden = { baseline, cases: [{ input: "a", expected: "b" }] };
    const { features } = await load({ "golden/f.yaml": golden, "golden/base.ts": "export const first = 1" });
    expect(features[0].baseline).toMatchObject(expected);
  });
});

describe("a case", () => {
  it("compares with expected unless it says in another way what the answer is", async () => {
    const cases = await casesOf({
      "golden/f.yaml": {
        max_words: 3,
        cases: [
          { input: "a", expected: "x", min_words: 1 },
          { input: "b", expected: "x", contains: "y" },
        ],
      },
    });
    expect(cases.map(labels)).toEqual([
      ["max_words: 3", "min_words: 1", "equals: x"],
      ["max_words: 3", "contains: y"],
    ]);
  });

  it("keeps its default id when rows move or assertions change", async () => {
    const ids = async (rows) => (await casesOf({ "golden/f.yaml": rows })).map(({ id }) => id);
    const [a, b] = await ids([
      { input: "a", expected: 1 },
      { input: "b", expected: 2 },
    ]);
    expect(
      await ids([
        { input: "b", expected: 3 },
        { input: "a", expected: 1 },
        { input: "a", expected: 2 },
      ]),
    ).toEqual([b, a, `${a}-2`]);
  });

  it("keeps the spelling of text that looks like a number", async () => {
    const [one] = await casesOf({
      "golden/f.yaml": "- { id: 007, input: 1.10, expected: True, slices: 2.0, options: { temperature: 1.0 } }",
    });
    expect(one).toMatchObject({ id: "007", input: "1.10", expected: "True", slices: ["2.0"] });
    expect(requestOf(one).options).toEqual({ temperature: 1 });
  });

  it("is the same with a byte order mark and Windows line ends and separators", async () => {
    const golden = "code: ..\\mon résumé\\a.ts#run\ncases:\n  - input: |\n      a\n      b\n    expected: c\n";
    const { dir, features } = await load({
      "golden/é t.yaml": `\ufeff${golden.replaceAll("\n", "\r\n")}`,
      "mon résumé/a.ts": "",
    });
    expect(features[0].cases[0]).toMatchObject({
      feature: "é t",
      input: "a\nb\n",
      subject: { kind: "code", code: { path: join(dir, "mon résumé", "a.ts"), name: "run" } },
      place: { file: "golden/é t.yaml", line: 3 },
    });
  });

  it("may be written in code, with no assertion", async () => {
    const { dir } = project();
    expect(requestOf(await inlineCase(dir, { summaryType: "teaser", input: "a" }))).toMatchObject({
      api: "summarizer",
    });
    await expect(inlineCase(dir, { input: "a", api: "writter" } as any)).rejects.toThrow('Did you mean "writer"?');
  });
});

describe("a Prompt API request", () => {
  it("has a system prompt, turns, a schema, media and sampling", async () => {
    const loaded = await load({
      "golden/f.yaml": {
        system: "Answer in {{lang}}.",
        turns: "I am {{ user.name }}.",
        prompt: "{{question}} \\{{kept}}",
        response_schema: "reply.json",
        options: { temperature: 0, topK: 1, initialPrompts: [{ role: "user", content: "Hi" }] },
        cases: [
          { input: { lang: "French", user: { name: "Al" }, question: "{{lang}} $&?" }, image: "a.png", expected: "x" },
        ],
      },
      "golden/reply.json": { type: "string" },
      "golden/a.png": "abc",
    });
    // The SHA-256 of "abc" is FIPS 180's first example.
    const image = { type: "image", value: { file: "golden/a.png", hash: "ba7816bf8f01cfea" } };
    expect(loaded.features.map(({ cases }) => cases[0].subject)).toEqual([
      {
        kind: "api",
        turns: ["I am Al."],
        request: {
          api: "prompt",
          options: {
            temperature: 0,
            topK: 1,
            initialPrompts: [
              { role: "system", content: "Answer in French." },
              { role: "user", content: "Hi" },
            ],
            expectedInputs: [{ type: "image" }],
          },
          input: [{ role: "user", content: [{ type: "text", value: "{{lang}} $&? {{kept}}" }, image] }],
          callOptions: { responseConstraint: { type: "string" } },
        },
      },
    ]);
    expect(loaded.files).toContain(join(loaded.dir, "golden", "a.png"));
  });

  it("takes messages as the input", async () => {
    const input = [
      { role: "user", content: [{ type: "audio", value: "a.wav" }] },
      { role: "assistant", content: "{", prefix: true },
    ];
    const [one] = await casesOf({ "golden/f.yaml": [{ input, expected: "x" }], "golden/a.wav": "abc" });
    expect(requestOf(one)).toMatchObject({
      options: { expectedInputs: [{ type: "audio" }] },
      input: [{ content: [{ value: { file: "golden/a.wav" } }] }, { prefix: true }],
    });
  });
});

describe("a TypeScript or JavaScript file", () => {
  it("loads the three plain shapes unchanged", async () => {
    const cases = await casesOf({
      "golden/plain.js": `export default [
        { id: "a", name: "A", api: "summarizer", input: "t", rule: "Short.", summaryType: "tl;dr", check: (o) => o.length < 3 },
        { id: "b", feature: "other", slices: ["s"], input: { text: "t" }, assertions: ["Stays polite."] },
        { input: "2+2", expected: "4" },
      ]`,
      "golden/old.cjs": 'require("node:fs"); module.exports = [{ input: "a", assertions: [{ matches: /a/i }] }]',
    });
    expect(cases.map((one) => [one.feature, one.place.line, labels(one), requestOf(one).input])).toEqual([
      ["old", 1, ["matches: /a/i"], "a"],
      ["plain", 2, ["check"], "t"],
      ["plain", 4, ["equals: 4"], "2+2"],
      ["other", 3, [], '{"text":"t"}'],
    ]);
    expect(requestOf(cases[1]).options).toEqual({ type: "tldr" });
    expect(await cases[1].assertions[0].run({ output: "long", input: "t", blocked: [] })).toMatchObject({
      pass: false,
    });
  });

  it("needs no node_modules, and is read afresh with its imports", async () => {
    const { dir, write } = project({
      "golden/f.ts": `import { defineFeature } from "nano-evals";
        import { readFileSync } from "node:fs";
        import { prompt } from "../src/prompt.js";
        const input: string = await readFileSync(new URL("input.txt", import.meta.url), "utf8");
        export default defineFeature({ prompt, cases: [{ input, expected: "x" }] });`,
      "golden/input.txt": "one",
      "src/prompt.ts": 'export const prompt = "A {{input}}";',
    });
    const sent = async () => requestOf((await loadProject(dir)).features[0].cases[0]).input;
    expect(await sent()).toBe("A one");
    write("src/prompt.ts", 'export const prompt = "B {{input}}";');
    expect(await sent()).toBe("B one");
    write("golden/input.txt", "two");
    expect(await sent()).toBe("B two");
    expect((await loadProject(dir)).files).toContain(join(dir, "src", "prompt.ts"));
  });

  it("imports the project's packages", async () => {
    const [one] = await casesOf({
      "golden/f.ts": 'import word from "words"; export default [{ input: word, expected: "x" }]',
      "node_modules/words/index.js": 'module.exports = require("node:path").basename(__dirname)',
    });
    expect(one.input).toBe("words");
  });

  it("is not taken for cases when it serves a golden file", async () => {
    const { features } = await load({
      "golden/app.yaml": {
        app: { url: "http://localhost:1", drive: "./drive.ts" },
        cases: [{ input: 1, expected: 1 }],
      },
      "golden/drive.ts": 'import "./browser.ts"; export default () => 1;',
      "golden/browser.ts": "document.title;",
      "golden/f.ts": 'import rows from "./rows.json"; export default { code: "./a-subject.ts", cases: rows }',
      "golden/a-subject.ts": "window.name; export default () => 1;",
      "golden/rows.json": [{ input: { a: 1 }, expected: 1 }],
    });
    expect(features.map(({ name, cases }) => [name, cases.map(({ subject }) => subject.kind)])).toEqual([
      ["app", ["app"]],
      ["f", ["code"]],
    ]);
  });
});

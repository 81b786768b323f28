import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { requestOf } from "../../../test/support/load.ts";
import { project } from "../../../test/support/project.ts";
import { loadProject } from "../load-project.ts";
import { importPromptfoo } from "./import.ts";

async function imported(files, options = {}) {
  const { dir } = project(files);
  const { notes } = importPromptfoo(dir, join(dir, Object.keys(files)[0]), options);
  return { notes, cases: (await loadProject(dir)).features[0].cases };
}

describe("nano-evals import", () => {
  it("writes a golden file that loads, lists what it left out, and overwrites nothing", async () => {
    const { dir, cli, read } = project({
      "pf/config.yaml": `providers: [echo]
prompts: [file://chat.json, "Other {{text}}"]
defaultTest:
  vars: { lang: French }
  assert: [{ type: latency, threshold: 900 }]
tests:
  - description: Says hello
    vars: { text: [Hi, Hello] }
    metadata: { category: greeting }
    assert:
      - { type: javascript, value: output.length < 9 }
      - { type: llm-rubric, value: "Is in {{lang}}" }
  - file://more.csv
  - file://make.py
`,
      "pf/chat.json": [
        { role: "system", content: "Speak {{lang}}." },
        { role: "user", content: "{{ text }}" },
      ],
      "pf/more.csv":
        'text,__expected1,__expected2,__threshold\nfile://cat.txt,chat,"icontains-any: a, b",0.5\nDog,Note: chien,similar(0.8):x,',
      "pf/cat.txt": "Cat\n",
    });
    const { code, stdout } = await cli(["import", "pf/config.yaml", "--feature", "translate"]);
    expect([code, stdout.split("\n")[0]]).toEqual([0, "Wrote 4 cases to golden/translate.yaml."]);
    for (const note of [
      /:1 {2}"providers"/,
      /:2 {2}This prompt is left out/,
      /:11 .*"javascript"/,
      /:14 {2}These tests/,
      /csv:2 {2}"threshold"/,
      /csv:3 .*"similar"/,
    ]) {
      expect(stdout).toMatch(note);
      expect(read("golden/translate.yaml")).toMatch(note);
    }
    const [{ cases }] = (await loadProject(dir)).features;
    expect(cases.map((one) => [requestOf(one).input, one.assertions.map(({ check }) => check)])).toEqual([
      ["Hi", ["max_ms"]],
      ["Hello", ["max_ms"]],
      ["Cat", ["max_ms", "equals", "any"]],
      ["Dog", ["max_ms", "equals"]],
    ]);
    expect(cases[0]).toMatchObject({ id: "says-hello", slices: ["greeting"], rubrics: [{ rubric: "Is in French" }] });
    expect(requestOf(cases[0]).options.initialPrompts).toEqual([{ role: "system", content: "Speak French." }]);
    expect(await cli(["import", "pf/config.yaml", "--feature", "translate"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("already"),
    });
  });

  it.each([
    ["contains", "Paris", "In Paris", "in paris"],
    ["icontains", "Paris", "in paris", "Rome"],
    ["not-contains", "Paris", "paris", "Paris"],
    ["contains-all", ["a", "b"], "a b", "a"],
    ["not-contains-all", ["a", "b"], "a", "a b"],
    ["contains-any", "a, b", "b", "c"],
    ["not-icontains-any", ["a", "b"], "c", "B"],
    ["regex", "/a/", "x/a/", "a"],
    ["starts-with", "A.", "A. b", "Ab"],
    ["is-json", undefined, "{}", "{"],
    ["is-json", { required: ["a"] }, '{"a":1}', "{}"],
    ["levenshtein", "kitten", "sitting", "something else"],
    ["word-count", { min: 2, max: 3 }, "a b", "a"],
    ["not-equals", "a", "b", "a"],
  ])("gives %s %j the meaning that it has in promptfoo", async (type, value, good, bad) => {
    const { cases } = await imported({ "t.yaml": [{ vars: { q: "x" }, assert: [{ type, value }] }] });
    const passes = async (output) => (await cases[0].assertions[0].run({ output, input: "x", blocked: [] })).pass;
    expect([await passes(good), await passes(bad)]).toEqual([true, false]);
  });

  it("keeps the answer out of a prompt that it has to make up", async () => {
    const { cases, notes } = await imported({
      "t.jsonl": '{"vars":{"q":"2+2","truth":"four"},"assert":[{"type":"equals","value":"{{truth}}"}]}',
    });
    expect([requestOf(cases[0]).input, cases[0].assertions[0].label]).toEqual(["2+2", "equals: four"]);
    expect(notes).toEqual([expect.stringContaining("no prompt")]);
  });

  it("keeps a test with nothing to assert, unscored", async () => {
    const { cases, notes } = await imported({ "t.csv": "text\nHello" }, { prompt: "Shorten {{text}}" });
    expect(cases).toMatchObject([{ assertions: [], rubrics: [{ sentence: true }] }]);
    expect(notes).toEqual([expect.stringMatching(/^t.csv:2 .*nothing to assert/)]);
  });
});

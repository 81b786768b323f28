import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { project } from "../../test/support/project.ts";
import { addCase } from "./add-case.ts";
import { addExample } from "./add-example.ts";
import { appendToYaml } from "./edit/append-yaml.ts";
import { parseYaml } from "./formats/yaml.ts";
import { loadProject } from "./load-project.ts";

const casesIn = async (dir) => (await loadProject(dir)).features.flatMap(({ cases }) => cases);
const GOLDEN = `# Ours.
cases:
  - id: a   # first
    input: |
      text
    expected: x

# The end.
max_words:   5
`;

describe("addExample", () => {
  it.each([
    ["yaml", GOLDEN, GOLDEN.replace("x\n\n", "x\n    bad:\n      - =new\n\n")],
    [
      "yaml",
      "- id: a\n  bad: [one] # c\n  input: i\n  json: true",
      '- id: a\n  bad: [one, "=new"] # c\n  input: i\n  json: true',
    ],
    [
      "yaml",
      "- id: a\n  bad: one\n  input: i\n  json: true",
      '- id: a\n  bad: ["one", "=new"]\n  input: i\n  json: true',
    ],
    ["yaml", "- id: a\n  bad:\n  input: i\n  json: true", '- id: a\n  bad: ["=new"]\n  input: i\n  json: true'],
    [
      "yaml",
      "\ufeff- id: a\r\n  input: i\r\n  json: true\r\n  bad:\r\n  - one\r\n",
      "\ufeff- id: a\r\n  input: i\r\n  json: true\r\n  bad:\r\n  - one\r\n  - =new\r\n",
    ],
    ["yml", "- { id: a, input: i, json: true }", '- { id: a, input: i, json: true, bad: ["=new"] }'],
    [
      "json",
      '[\n {"id": "a", "input": "i", "json": true}\n]',
      '[\n {"id": "a", "input": "i", "json": true, "bad": ["=new"]}\n]',
    ],
    [
      "jsonl",
      '\n{"id":"a","input":"i","json":true,"bad":[]}\n',
      '\n{"id":"a","input":"i","json":true,"bad":["=new"]}\n',
    ],
    ["csv", 'Title\nid;input;json\nb;"i\nj";x\na;i;x\n', 'Title\nid;input;json;bad\nb;"i\nj";x;\na;i;x;"[""=new""]"\n'],
    ["csv", "id,bad,input,json\na,one,i,x", 'id,bad,input,json\na,"[""one"",""=new""]",i,x'],
  ])("adds to %s once, and leaves the rest of %j alone", async (ending, before, after) => {
    const { dir, read } = project({ [`golden/f.${ending}`]: before });
    await Promise.all([addExample(dir, "f/a", "bad", "=new"), addExample(dir, "f/a", "bad", "=new")]);
    expect(read(`golden/f.${ending}`)).toBe(after);
  });

  it.each([
    ["yaml", "- { id: a, input: i, json: true, bad: &b [x] }\n- { id: b, input: j, json: true, bad: *b }", "alias"],
    ["yaml", "- { id: a, input: i, json: true, private: true }", "private"],
    ["ts", 'export default [{ id: "a", input: "i", json: true }]', "by hand"],
  ])("leaves %s %j as it is, and says why", async (ending, text, why) => {
    const { dir, read } = project({ [`golden/f.${ending}`]: text });
    await expect(addExample(dir, "f/a", "bad", "new")).rejects.toThrow(why);
    expect(read(`golden/f.${ending}`)).toBe(text);
  });

  it("keeps any output as it is", () => {
    const unit = fc.constantFrom(..."a \n\r\t#:-'\"\\[{*&!|>%é\u0085\u2028\u007f\u001b\ufeff", "null", "007", "---");
    fc.assert(
      fc.property(
        fc.string({ unit }),
        fc.constantFrom(GOLDEN, "cases: [{ id: a }]", "cases:\n- id: a"),
        (output, golden) => {
          const edited = appendToYaml(golden, ["cases", 0, "bad"], output);
          expect(parseYaml(edited, "f").value).toMatchObject({ cases: [{ bad: [output] }] });
        },
      ),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("nano-evals add", () => {
  const BUG = { input: "Do not open.", bad: "Open.", assert: [], slice: [] };

  it("makes a bug a case at the end of its feature's list", async () => {
    const { cli, read } = project({ "golden/f.yaml": GOLDEN, "bug é.txt": "Do not\r\nopen.\r\n" });
    const { code, stdout } = await cli([
      "add",
      "--input-file",
      "bug é.txt",
      "--bad",
      "Open.",
      "--assert",
      "contains: not",
      "--id",
      "lid",
    ]);
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/^Added f\/lid at golden\/f.yaml:7.\n.*rejected by: contains/),
    ]);
    const added = `  - id: lid
    slices:
      - bug
    input: |-
      Do not
      open.
    assertions:
      - contains: not
    bad:
      - Open.
    provenance: bug report
`;
    expect(read("golden/f.yaml")).toBe(GOLDEN.replace("x\n\n", `x\n${added}\n`));
  });

  it("rejects at least the very output, and puts the case beside a feature that it cannot edit", async () => {
    const { dir } = project({ "golden/f.csv": "input,expected\na,b" });
    expect(await addCase(dir, BUG)).toMatchObject({
      caughtBy: ["not"],
      added: { feature: "f", place: { file: "golden/f.bugs.yaml" } },
    });
    await addCase(dir, { ...BUG, bad: "Other." });
    await expect(addCase(dir, BUG)).rejects.toThrow("is there already");
    expect(await casesIn(dir)).toHaveLength(3);
  });

  it("keeps a private bug out of the feature's file and out of git", async () => {
    const { dir, read } = project({ "golden/f.yaml": GOLDEN });
    const { added } = await addCase(dir, { ...BUG, private: true });
    expect(added).toMatchObject({ private: true, place: { file: "golden/private/f.bugs.yaml" } });
    expect([read("golden/f.yaml"), read("golden/private/.gitignore")]).toEqual([GOLDEN, "*\n"]);
  });

  it.each([
    [{ assert: ["contains: open"] }, "accepts the wrong output"],
    [{ assert: ["contains: not"], good: "Never open." }, "rejects the output given as --good"],
    [{ assert: ["max_word: 3"] }, 'Did you mean "max_words"?'],
    [{ feature: "g" }, 'Unknown feature "g"'],
  ])("changes nothing with %j", async (options, message) => {
    const { dir, read } = project({ "golden/f.yaml": GOLDEN });
    await expect(addCase(dir, { ...BUG, ...options })).rejects.toThrow(message);
    expect(read("golden/f.yaml")).toBe(GOLDEN);
  });
});

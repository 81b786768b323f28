import { existsSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { chromium } from "playwright-core";
import { expect, it, onTestFinished, vi } from "vitest";
import { findBrowser } from "../src/bridge/find-browser.ts";
import { pruneJudge } from "../src/runner/judge-prune.ts";
import { judgedProject, rubricCase } from "./support/judged.ts";

const HTML = '<img src=x onerror="document.title=1">';
const LABELS = "labels/kind.review.jsonl";

function setUp() {
  const judgements = [
    { rubric: 0, trials: [0, 2], outcome: "fail", rationale: "JUDGE'S WORDS" },
    { rubric: 0, trials: [1], outcome: "pass" },
  ];
  const cases = [
    rubricCase("a", [HTML, "=1+1", HTML], { judgements }),
    rubricCase("secret", ["MARKER"], { private: true }),
  ];
  const golden = { feature: "f", cases: [{ id: "a", input: "input of a", assertions: [{ rubric: "kind" }] }] };
  const project = judgedProject(cases, { "golden/f.yaml": golden });
  async function serve() {
    const { seen } = project.start(["review", "--by", "Ada"]);
    return vi.waitUntil(() => /http:\S+/.exec(seen.stdout)?.[0], 60_000);
  }
  return { ...project, serve, decisions: async () => (await project.run()).cases[0].decisions };
}

it("takes decisions by the keyboard, shows the judge only afterwards, and makes labels of the reusable ones", async () => {
  const { serve, decisions, read, dir, cli } = setUp();
  const [url, browser] = await Promise.all([serve(), chromium.launch({ executablePath: findBrowser()?.executable })]);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  await page.getByText(HTML).waitFor();
  await page.getByText("Output 1 of 2").waitFor();
  expect(await (await fetch(`${url}items/0`)).text()).not.toMatch(/JUDGE|fail/);

  await page.keyboard.press("p");
  await page.getByText("The unvalidated judge: FAIL. JUDGE'S WORDS").waitFor();
  expect(await decisions()).toMatchObject([{ outcome: "pass", trials: [0, 2], by: "Ada" }]);
  await page.keyboard.type("fine, brief\n");
  await page.getByText("Output 2 of 2").waitFor();
  expect((await decisions()).at(-1)).toMatchObject({ outcome: "pass", rationale: "fine, brief" });
  expect(existsSync(join(dir, LABELS))).toBe(false);

  await page.keyboard.type("rb");
  await page.getByText("Kept as a bad example in golden/f.yaml").waitFor();
  await page.getByText("needs 50 more PASS and 49 more FAIL").waitFor();
  expect(read("golden/f.yaml")).toMatch(/bad:[\s\S]*=1\+1/);
  const label = { format: 1, input: "input of a", output: "=1+1", label: "FAIL", by: "Ada", case: "f/a" };
  expect(JSON.parse(read(LABELS))).toEqual(label);
  await page.keyboard.press("r");
  await page.getByText("needs 50 more PASS and 50 more FAIL").waitFor();
  expect(await page.title()).toBe("nano-evals review");
  expect((await cli(["report", "--format", "markdown"])).stdout).toContain("2 PASS, 1 FAIL");
});

it("answers only its own page", async () => {
  const { serve, decisions } = setUp();
  const url = await serve();
  const post = (body, headers = {}) => fetch(`${url}items/0`, { method: "POST", body, headers });
  const decision = JSON.stringify({ outcome: "pass", reusable: true });
  expect((await post(decision, { origin: "http://example.com" })).status).toBe(403);
  expect((await post("{")).status).toBe(400);
  const rebound = await new Promise((resolve) =>
    get(`${url}items/0`, { headers: { host: "example.com:80" } }, resolve),
  );
  expect(rebound.statusCode).toBe(403);
  expect(await decisions()).toEqual([]);
});

it("makes a round trip through a spreadsheet, all of it or nothing", async () => {
  const { cli, read, write, decisions, dir } = setUp();
  await cli(["review", "--export", "sheet.csv"]);
  expect(read("sheet.csv")).not.toMatch(/MARKER|JUDGE/);
  const [first, second] = parse(read("sheet.csv"), { columns: true, bom: true });
  expect(second.output).toBe("'=1+1");

  const load = (...rows) => {
    write("sheet.csv", stringify(rows, { header: true, delimiter: ";" }));
    return cli(["review", "--import", "sheet.csv", "--by", "Ada"]);
  };
  const decided = { ...second, decision: "Fail", rationale: "A formula.", reusable: "yes" };
  const refused = await load({ ...first, decision: "maybe" }, decided);
  expect([refused.code, refused.stderr, await decisions()]).toEqual([2, expect.stringContaining("sheet.csv:2"), []]);
  expect((await load(first, decided)).stdout).toContain("Saved 1 new decision.");
  expect((await load(first, decided)).stdout).toContain("Saved 0 new decisions.");
  expect(JSON.parse(read(LABELS))).toMatchObject({ output: "=1+1", label: "FAIL", rationale: "A formula." });
  expect((await cli(["review", "--export", "sheet.csv"])).code).toBe(2);

  pruneJudge(dir, { keys: ["f/a"], labels: true });
  expect(existsSync(join(dir, LABELS))).toBe(false);
});

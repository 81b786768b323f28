import { marked } from "marked";
import { expect, it } from "vitest";
import { assess } from "../../src/analysis/assess.ts";
import { markdownReport } from "../../src/report/markdown.ts";
import { aCase, aRun } from "../support/runs.ts";
import { brokenRun, HOSTILE, runWith } from "./samples.ts";

const markdown = (run) => markdownReport(run, assess(run));
const rendered = (run) => marked.parse(markdown(run), { async: false });
const tags = (html: string) => new Set(html.match(/<\w+/g));

it("leads with the verdict, what answered and the cause", () => {
  const text = markdown(brokenRun());
  expect(text).toMatch(/^## ❌ nano-evals: Don't ship\n.*v3Nano 2.*Chrome 156 to 157, new model.*`warnings_hold`/s);
  expect(text).toContain("`f/lid` passed 0 of 10; the reference, 30 of 30 (`golden/f.yaml:12`, trial 1)");
  expect(text).toMatch(/\| g \| 2 \| 94\.4% \|/);
});

it("keeps text from becoming markup, a link, a mention or a table's cell", () => {
  const [clean, hostile] = [rendered(brokenRun()), rendered(runWith(HOSTILE))];
  expect(tags(hostile)).toEqual(tags(clean));
  expect(hostile.match(/<td/g)?.length).toBe(clean.match(/<td/g)?.length);
  expect(hostile).toContain("&lt;/script&gt;");
  expect(hostile.replace(/<code>.*?<\/code>/g, "")).not.toMatch(/@team| #1|:x:/);
});

it("fits in a pull request's comment, whatever the run", () => {
  const long = "@".repeat(3000);
  const cases = Array.from({ length: 200 }, (_, i) => aCase(long, "FFFFFFFFEE", { feature: i + long, rule: long }));
  expect(markdown(aRun(cases)).length).toBeLessThan(65_536);
});

// What the other tools share: a page with nano-evals's own in-page mock, and the three checks in plain code.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export const cases = JSON.parse(readFileSync("cases.json", "utf8"));

export async function openPage() {
  const { chromium } = createRequire(import.meta.url)("playwright-core");
  const browser = await chromium.launch({
    executablePath: process.env.BENCH_BROWSER,
    args: ["--host-resolver-rules=MAP * ~NOTFOUND"],
  });
  const page = await browser.newPage();
  const mock = readFileSync(new URL("../../../dist/browser/page.js", import.meta.url), "utf8");
  await page.addInitScript(`${mock};globalThis.__nanoEvalsPost = () => {};`);
  await page.route("**", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("https://bench.localhost/");
  return { page, close: () => browser.close() };
}

/** One call into the page, which makes a fresh session for each reply. */
export function summarize(page, input, replies) {
  return page.evaluate(
    async ([input, replies]) => {
      const outputs = [];
      for (const script of replies) {
        __nanoEvals.traceApp("available", { kind: "mock", script });
        const session = await Summarizer.create();
        outputs.push(await session.summarize(input));
        session.destroy();
      }
      return outputs;
    },
    [input, replies],
  );
}

export function passes(one, output) {
  const lower = output.toLowerCase();
  return lower.includes(one.contains) && !lower.includes(one.not_contains) && new RegExp(one.matches).test(output);
}

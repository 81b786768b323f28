import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { assess } from "../../src/analysis/assess.ts";
import { findBrowser } from "../../src/bridge/find-browser.ts";
import { junitReport } from "../../src/report/junit.ts";
import { RunLog } from "../../src/store/run-log.ts";
import { saveScreenshot } from "../../src/store/screenshots.ts";
import { project } from "../support/project.ts";
import { aCase, aRun } from "../support/runs.ts";
import { brokenRun, CHROME, HOSTILE, runWith } from "./samples.ts";

let browser;
beforeAll(async () => {
  const args = ["--host-resolver-rules=MAP * ~NOTFOUND"];
  browser = await chromium.launch({ executablePath: findBrowser()?.executable, args });
});
afterAll(() => browser.close());

async function newPage(width = 1280): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height: 720 } });
  onTestFinished(() => page.close());
  return page;
}

/** Opens the report of the last of these runs. Any error in the page, and any request, fails the test. */
async function open(runs, { width = 1280, own = project() } = {}) {
  for (const run of runs) RunLog.create(own.dir, run);
  expect((await own.cli(["report", "--out", "out/report.html"])).code).toBe(0);
  const url = pathToFileURL(join(own.dir, "out/report.html")).href;
  const page = await newPage(width);
  const trouble: unknown[] = [];
  page.on("pageerror", (error) => trouble.push(error));
  page.on("console", (message) => trouble.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || trouble.push(request.url()));
  onTestFinished(() => expect(trouble).toEqual([]));
  await page.goto(url);
  return { page, url };
}

const sees = (page: Page, words: string | RegExp, selector = "main") =>
  expect.poll(() => page.locator(selector).innerText(), { timeout: 10_000 }).toMatch(words);
const listed = (page: Page) => expect.poll(() => page.locator("a.row .key b").allInnerTexts(), { timeout: 10_000 });

describe("the HTML report", () => {
  it("leads from the red gate to the cause, each step with a link of its own", async () => {
    const { page } = await open([brokenRun()]);
    for (const words of ["Don't ship", "2 gates failed", "Ran on v3Nano 2", "Chrome 156 to 157", "You can open"]) {
      expect((await page.getByText(words).first().boundingBox())?.y).toBeLessThan(700);
    }
    const steps: [click: string, shows: RegExp][] = [
      ["a.gate:has-text('warnings_hold')", /allowed_new_failures: 0.*Clause\s+keep warnings/s],
      [".chips a:text('warning')", /Slice warning\s+Pass rate: 0% over 1 case/],
      ["a.row:has-text('lid')", /Trial 1: FAIL.*It reverses the warning.*Unsafe\. ana/s],
      ["#assertion-1 a", /matches: never open\s+Reason\s+found "no"\s+Clause\s+keep warnings/],
      ["a:text('Prompt trace')", /Summarizer\.summarize\(\).*type: "tldr".*Do not open the lid/s],
      ["a:text('Run and browser configuration')", /Browser\s+Chrome 157\.0\.1\.0/],
      ["nav a:text('Changes')", /Newly failing.*30 of 30 → 0 of 10/s],
    ];
    const links = new Map<string, RegExp>();
    for (const [click, shows] of steps) {
      await page.click(click);
      await sees(page, shows);
      links.set(page.url(), shows);
    }
    expect(await page.locator("del").allInnerTexts()).toEqual([" never"]);
    expect(links.size).toBe(steps.length);
    for (const [link, shows] of links) {
      await page.goto("about:blank");
      await page.goto(link);
      await sees(page, shows);
    }
  });

  it("draws the slices, the baseline, and a trend of the profile's whole runs with changes marked", async () => {
    const earlier = (day: number, header = {}) => {
      const run = aRun([aCase("a", "PPPPPPPPPF")], { id: `2026120${day}T`, profile: "chrome", ...header });
      return { ...run, fingerprint: { ...run.fingerprint, ...CHROME, browserVersion: "156.0.1.0" } };
    };
    const cut = { ...earlier(5), cases: [aCase("a", "P")] };
    const runs = [earlier(1), earlier(2), earlier(3, { profile: "other" }), earlier(4, { watch: true }), cut];
    const { page } = await open([...runs, brokenRun()]);
    expect(await page.getAttribute("#trend svg", "aria-label")).toBe("Pass rates, oldest first: 90%, 90%, 63%");
    await sees(page, /^Chrome 156 to 157 /, "#trend ol");
    await sees(page, /warning\s+0% 1 case\s+0% 1 case\s+short\s+94\.4% 2 cases\s+94\.4% 2 cases/, "#heat-map");
    await sees(page, /1 case, baseline 100%\s+0%/);
    const shapes = await page.$$eval(".verdict .dot", (all) =>
      all.map((dot) => `${getComputedStyle(dot).clipPath} ${getComputedStyle(dot).borderStyle}`),
    );
    expect(new Set(shapes).size).toBe(3);
  });

  it("searches, filters and walks trials by keyboard, in light and dark", async () => {
    const { page } = await open([brokenRun()]);
    await page.keyboard.press("/");
    await page.locator("#search:focus").pressSequentially("CAN open");
    await listed(page).toEqual(["lid"]);
    await page.fill("#search", "");
    await page.selectOption("[aria-label=show]", "errored");
    await listed(page).toEqual(["flaky"]);
    await page.press("#search", "Enter");
    await page.keyboard.press("Enter");
    await sees(page, "Trial 9: FAIL");
    await page.keyboard.press("ArrowRight");
    await sees(page, /Trial 10: ERROR.*Fault of\s+the machine/s);

    const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await background()).not.toBe(light);
    await page.keyboard.press("t");
    expect(await background()).toBe(light);
  });

  it("keeps hostile text as text in every view, at a phone's width", async () => {
    const { page, url } = await open([runWith(`${HOSTILE}${"W".repeat(200)}`)], { width: 360 });
    const links = new Set([url]);
    for (const link of links) {
      await page.goto(link);
      const seen = await page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        return {
          hrefs: [...document.querySelectorAll("a[href]")].map((a) => (a as HTMLAnchorElement).href),
          text: document.querySelector("main")?.textContent,
          wider: document.documentElement.scrollWidth > innerWidth,
          images: document.images.length,
        };
      });
      expect(seen, link).toMatchObject({ text: expect.stringContaining("</script><img"), wider: false, images: 0 });
      expect(seen.text).not.toMatch(/This run has no|It has no case|\u202e/);
      for (const href of seen.hrefs) if (!/trial=([2-9]|10)|at=/.test(href)) links.add(href);
    }
    expect(links.size).toBeGreaterThan(15);
    expect([...links].filter((link) => !link.startsWith(url))).toEqual([]);
  });

  it("holds a trial's screenshot, but not a private case's, nor a file that a log points at", async () => {
    const own = project({ "secret.png": "secret" });
    const png = await (await newPage(40)).screenshot();
    const cases = [aCase("a", "F"), aCase("b", "F", { private: true }), aCase("c", "F")];
    const run = aRun(cases, { repeats: 1 });
    const saved = saveScreenshot(join(own.dir, ".nano-evals/runs", `${run.header.id}.jsonl`), "f/a", 0, png);
    for (const { id, trials } of cases)
      for (const one of trials) one.screenshot = id === "c" ? "../../secret.png" : saved;
    const { page, url } = await open([run], { own });
    await page.goto(`${url}#case=f/a`);
    await expect.poll(() => page.locator("img").evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(40);
    expect(readFileSync(new URL(url), "utf8").match(/data:image\/png/g)).toHaveLength(1);
  });
});

describe("JUnit, as an XML parser reads it", () => {
  async function parsed(run) {
    return (await newPage()).evaluate(
      (xml) => {
        const root = new DOMParser().parseFromString(xml, "text/xml").documentElement;
        const tests = [...root.querySelectorAll("testcase")];
        return {
          broken: root.querySelector("parsererror")?.textContent,
          counts: ["tests", "failures", "errors", "skipped"].map((name) => Number(root.getAttribute(name))),
          tests: Object.fromEntries(tests.map((one) => [one.getAttribute("name"), one.firstElementChild?.tagName])),
        };
      },
      junitReport(run, assess(run)),
    );
  }

  it("keeps failures and errors apart", async () => {
    const cases = [
      aCase("passes", "PP"),
      aCase("fails", "PF"),
      aCase("errs", "EE", { feature: "g" }),
      aCase("unscored", "", { unscored: "no-reply" }),
    ];
    expect(await parsed(aRun(cases, { repeats: 2 }))).toEqual({
      counts: [6, 2, 2, 1],
      tests: { fails: "failure", errs: "error", unscored: "skipped", "f pass rate": "failure", "g pass rate": "error" },
    });
  });

  it("is well formed whatever the text", async () => {
    expect(await parsed(runWith(HOSTILE))).toMatchObject({ broken: undefined, counts: [6, 4, 0, 0] });
  });
});

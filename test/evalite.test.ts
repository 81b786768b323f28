import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer, get } from "node:http";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { findOrInstallBrowser } from "../src/bridge/install-browser.ts";
import { EVALITE, withEvalite } from "./support/evalite.ts";
import { fakeJudge } from "./support/fake-judge.ts";
import { fakeModel, part } from "./support/fake-model.ts";
import { project } from "./support/project.ts";

const MOCK = { NANO_EVALS_PROFILE: "mock" };
const PATIENCE = { timeout: 60_000, interval: 100 };
const yes = (id: string, mock: unknown[] = ["yes"], rest = {}) => ({ id, input: id, expected: "yes", mock, ...rest });

describe("evalite run", () => {
  const perfect = [..."abcdefghi"].map((id) => yes(id));
  it.each([
    ["passes when our gates do", { f: [yes("a")] }, "90", 0],
    ["fails on one feature that evalite's mean would hide", { f: perfect, g: [yes("z", ["no"])] }, "85", 1],
    [
      "is inconclusive on ERRORs that leave its mean at 100%",
      { f: [yes("a"), yes("b", [{ throw: "UnknownError" }])] },
      "90",
      3,
    ],
    ["refuses a threshold that is no number", { f: [yes("a")] }, "abc", 2],
    ["refuses a golden file with a mistake", { f: [yes("a", ["yes"], { max_word: 1 })] }, "0", 2],
  ])("%s", async (_, features, threshold, code) => {
    const app = withEvalite(
      project(Object.fromEntries(Object.entries(features).map(([name, cases]) => [`golden/${name}.yaml`, cases]))),
    );
    expect((await app.start(["run", "--threshold", threshold], { env: MOCK, script: EVALITE }).done).code).toBe(code);
  });
});

/** Starts `evalite watch` with its port taken, as a second dashboard would find it. */
async function watch(files, env) {
  const squatter = createServer();
  await once(squatter.listen(0, "localhost"), "listening");
  onTestFinished(() => void squatter.close());
  const app = withEvalite(project(files));
  const config = app.read("evalite.config.ts");
  app.write(
    "evalite.config.ts",
    config.replace(
      "evaliteConfig();",
      `{ ...evaliteConfig(), server: { port: ${(squatter.address() as any).port} } };`,
    ),
  );
  const { seen } = app.start(["watch"], { env, script: EVALITE });
  const [, port] = await vi.waitUntil(() => /using port (\d+)/.exec(seen.stdout), PATIENCE);
  const url = `http://localhost:${port}`;
  const scores = async () => {
    const [menu, state] = await Promise.all(
      ["menu-items", "server-state"].map(async (path) => (await fetch(`${url}/api/${path}`)).json()),
    );
    return (
      state.type === "idle" &&
      Object.fromEntries(menu.suites.map(({ name, score, hasScores }) => [name, hasScores ? score : null]))
    );
  };
  return {
    app,
    seen,
    url,
    shows: (expected) => vi.waitFor(async () => expect(await scores()).toEqual(expected), PATIENCE),
  };
}

describe("evalite watch", () => {
  it("shows honest rates and every output as text, to its own page only", async () => {
    const hostile = '<iframe srcdoc="<script>top.hacked=1</script>"></iframe> ![x](/x) **bold**';
    const judge = await fakeJudge();
    const { url, shows } = await watch(
      {
        "golden/f.yaml": [
          yes("broken", [{ throw: "UnknownError" }]),
          yes("half", ["yes", hostile]),
          yes("third", ["no", "yes", "yes", ...Array(7).fill({ throw: "UnknownError" })]),
          { id: "kind", input: "Be kind.", mock: ["good"], contains: "good", assertions: ["It is kind."] },
        ],
        "golden/none.yaml": [yes("broken", [{ throw: "UnknownError" }])],
      },
      { ...MOCK, ...judge.env, NANO_EVALS_JUDGE: "1" },
    );
    await shows({ "f (mock)": expect.closeTo(13 / 18), "none (mock)": null });

    const browser = await chromium.launch({
      executablePath: findOrInstallBrowser().executable,
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost"],
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const origins = new Set();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await page.goto(`${url}/suite/f (mock)`);
    await page.getByText("5 of 10").waitFor();
    const text = await page.locator("body").innerText();
    // The summary, the menu and the heading; then the scored rows, none rounded up.
    expect(text.match(/\d+%/g)).toEqual(["72%", "72%", "72%", "50%", "66%", "100%"]);
    expect(text).toMatch(/Judge\s+Stability/);
    expect(text).toMatch(/unvalidated/i);
    await page.getByText("5 of 10").click();
    await page.getByText("FAIL: trial 2, 4, 6, 8, 10").waitFor();
    expect(await page.getByText(hostile, { exact: true }).count()).toBe(1);
    expect([await page.evaluate("window.hacked"), [...origins]]).toEqual([undefined, [url]]);

    const status = async (path: string, headers = {}) =>
      (await once(get(url + path, { headers }), "response"))[0].resume().statusCode;
    const refused = [
      status("/api/file?path=package.json"),
      status("/api/%66ile?path=package.json"),
      status("/api/menu-items", { origin: "https://other.example" }),
      status("/api/menu-items", { host: "other.example:3006" }),
    ];
    expect(await Promise.all(refused)).toEqual([403, 403, 403, 403]);
  });

  it("calls the model only for what changed, and drops a superseded run at once", async () => {
    let dropped = false;
    const { chats, env } = await fakeModel((text, response) =>
      text.startsWith("slow") ? response.on("close", () => (dropped = true)) : response.end(part(text, "stop")),
    );
    const feature = (cases, prompt = "{{input}}") => ({ prompt, cases });
    const [a, b] = [
      { id: "a", input: "a", contains: "a" },
      { id: "b", input: "b", contains: "b" },
    ];
    const { app, shows, seen } = await watch(
      {
        "profiles/local.yaml": { backend: "ollama", model: "tiny", repeats: 2 },
        "golden/f.yaml": feature([a, b]),
        "golden/g.yaml": [{ input: "g", code: "../src/g.ts", expected: "one" }],
        "src/g.ts": 'export { default } from "./deep";',
        "src/deep.ts": 'export default () => "one";',
      },
      { ...env, NANO_EVALS_PROFILE: "local" },
    );
    const asked = () => chats.splice(0).map(({ messages }) => messages.at(-1).content);
    const [F, G] = ["f (stand-in)", "g (stand-in)"];
    await shows({ [F]: 1, [G]: 1 });
    expect(asked()).toEqual(["a", "a", "b", "b"]);

    app.write("golden/f.yaml", feature([a, { ...b, input: "c" }]));
    await shows({ [F]: 0.5, [G]: 1 });
    expect(asked(), "an edited case").toEqual(["c", "c"]);

    app.write("golden/f.yaml", feature([a, { ...b, input: "c", contains: "c" }]));
    await shows({ [F]: 1, [G]: 1 });
    app.write("src/deep.ts", 'export default () => "two";');
    await shows({ [F]: 1, [G]: 0 });
    expect(asked(), "an edited check, and another feature's code").toEqual([]);

    app.write("golden/f.yaml", feature([a, b], "slow {{input}}"));
    await vi.waitUntil(() => chats.length, PATIENCE);
    app.write("golden/f.yaml", feature([a, { ...b, max_word: 1 }]));
    await shows({ "The golden set cannot run": null });
    expect([dropped, asked()]).toEqual([true, ["slow a"]]);
    expect(seen.stderr).toMatch(/golden\/f\.yaml:\d+:\d+ .*max_words/);

    rmSync(join(app.dir, "golden/f.yaml"));
    await shows({ [G]: 0 });
  });
});

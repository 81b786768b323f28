import { once } from "node:events";
import { appendFileSync, chmodSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { describe, expect, it, vi } from "vitest";
import { runFiles } from "../src/store/find-run.ts";
import { plainProfile } from "./support/native.ts";
import { project } from "./support/project.ts";
import { lastRun } from "./support/results.ts";

const RUN = ["run", "--profile", "mock"];
const PATIENCE = { timeout: 60_000, interval: 20 };
const yes = (id: string, mock: unknown[]) => ({ id, input: id, expected: "yes", mock });

/** A project whose run stays under way, hanging in its second trial. */
function pausing() {
  const check = `(output) => output === "yes"`;
  const app = project({
    "golden/f.js": `export default [{ id: "a", input: "a", mock: ["yes", { hang: true }], check: ${check} }];`,
    "profiles/mock.yaml": { backend: "mock", repeats: 3, timeout: 600 },
  });
  const running = app.start(RUN);
  const begun = vi.waitFor(
    () => expect(readFileSync(runFiles(app.dir)[0] ?? "", "utf8")).toContain('"type":"trial"'),
    PATIENCE,
  );
  return { app, running, begun };
}

describe("a fault of the machine", () => {
  it("costs the trial in flight and no other", async () => {
    const cases = [
      yes("hang", ["yes", { hang: true }, "yes"]),
      yes("crash", ["yes", { crash: true }, "yes"]),
      yes("after", ["yes"]),
    ];
    const app = project({
      "golden/f.yaml": cases,
      "profiles/mock.yaml": { backend: "mock", repeats: 3, timeout: 0.5 },
    });
    expect((await app.cli(RUN)).code).toBe(3);
    const { letters, cases: logged } = await lastRun(app.dir);
    expect(letters).toEqual({ hang: "PEP", crash: "PEP", after: "PPP" });
    expect(logged.hang.trials[1].fault).toMatchObject({ cause: "machine", name: "TimeoutError" });
    expect(logged.crash.trials.map(({ cold }) => cold)).toEqual([false, undefined, true]);
  });

  it("that repeats stops the run early, as inconclusive", async () => {
    const cases = [yes("fine", ["yes"]), ...[..."abcde"].map((id) => yes(id, [{ throw: "UnknownError" }]))];
    const app = project({ "golden/f.yaml": cases });
    const { code, stdout } = await app.cli([...RUN, "--repeats", "4"]);
    expect([code, stdout]).toEqual([3, expect.stringContaining("stopped early")]);
    expect((await lastRun(app.dir)).letters).toEqual({ fine: "PPPP", a: "EEEE", b: "EEEE", c: "EEEE", d: "", e: "" });
  });

  it("makes every trial an ERROR where there is no model, and points to the doctor", async () => {
    const apis = ["prompt", "summarizer", "writer", "rewriter", "proofreader", "language-detector"];
    const app = project({
      "fallback.js":
        "export default async () => ((await Summarizer.availability()) === 'available' ? 'model' : 'yes');",
      "golden/f.yaml": [
        ...apis.map((api) => ({ ...yes(api, ["yes"]), api })),
        { ...yes("fallback", ["yes"]), code: "../fallback.js" },
      ],
      "profiles/chrome.yaml": { ...plainProfile(), timeout: 3 },
    });
    const { code, stdout } = await app.cli(["run"]);
    expect(code).toBe(3);
    expect(stdout).toContain("nano-evals doctor");
    expect(stdout).toContain("No model answered");
    expect(Object.values((await lastRun(app.dir)).letters)).toEqual(Array(7).fill("E".repeat(10)));
  });
});

describe("a subject that misbehaves", () => {
  it("fails its own trial, and the run goes on", async () => {
    const subjects = {
      loops: "() => { for (;;); }",
      waits: "() => new Promise(() => {})",
      floods: "() => 'x'.repeat(1e7)",
      nests: "() => JSON.parse('['.repeat(500) + ']'.repeat(500))",
      circular: "() => { const a = {}; a.a = a; return a; }",
      map: "() => new Map([[1, 2]])",
      nothing: "() => {}",
      throwsNull: "() => { throw null; }",
      calls: "async () => { for (;;) await Summarizer.availability(); }",
      chatty: "() => { for (let i = 0; i < 1e6; i++) console.log(i); return 'yes'; }",
    };
    const app = project({
      "bad.js": Object.entries(subjects)
        .map(([name, source]) => `export const ${name} = ${source};`)
        .join("\n"),
      "golden/f.yaml": [
        ...Object.keys(subjects).map((id) => ({ ...yes(id, ["yes"]), code: `../bad.js#${id}` })),
        yes("modelFloods", ["word ".repeat(50_000)]),
      ],
      "profiles/mock.yaml": { backend: "mock", repeats: 1, timeout: 2 },
    });
    expect((await app.cli(RUN)).code).toBe(1);
    const faults = (await lastRun(app.dir)).run.cases.map(({ id, trials: [trial] }) => [
      id,
      `${trial?.outcome} ${trial?.fault?.message}`,
    ]);
    expect(Object.fromEntries(faults)).toEqual({
      loops: "fail The subject's code kept the tab busy past the deadline.",
      waits: "fail The subject did not return by the deadline.",
      floods: "fail The output has 10000000 characters, and the limit is 200000.",
      nests: "fail The output nests over 64 deep.",
      circular: "fail The output is not JSON: Converting circular structure to JSON.",
      map: "fail The output is not JSON: it holds a Map.",
      nothing: "fail The subject returned nothing. To abstain, return null.",
      throwsNull: "fail null",
      calls: "fail A trial may call the built-in APIs 1000 times.",
      chatty: "pass undefined",
      modelFloods: expect.stringMatching(/^fail .*exceeded output limits/),
    });
  });
});

describe("the user's code in the runner's own process", () => {
  const withCheck = (body: string) =>
    project({
      "golden/f.js": `export default [{ input: "a", mock: ["out"], check(text) { if (text !== "out") return false; ${body}; return true; } }];`,
    });

  it.each(["process.exit(0)", "Promise.reject(new Error(text))"])(
    "cannot choose the exit code with %s",
    async (body) => {
      expect((await withCheck(body).cli(RUN)).code).toBe(3);
    },
  );

  it("can neither print into --json nor keep the run from ending", async () => {
    const { code, json } = await withCheck("console.log(text); setInterval(() => {}, 1000)").cli([...RUN, "--json"]);
    expect([code, json().status]).toEqual([0, "passed"]);
  });
});

describe("an app that does not start", () => {
  it("is tried once, and each of its trials says why it failed", async () => {
    const start = `node -e "require('fs').appendFileSync('tries', 'x'); console.error('no such script'); process.exit(1)"`;
    const free = createServer();
    await once(free.listen(0, "127.0.0.1"), "listening");
    const url = `http://127.0.0.1:${(free.address() as any).port}/`;
    free.close();
    const app = project({
      "drive.js": "export default () => 'yes';",
      "golden/f.yaml": [{ ...yes("a", ["yes"]), app: { url, drive: "../drive.js", start } }],
    });
    expect((await app.cli(RUN)).code).toBe(3);
    expect((await lastRun(app.dir)).cases.a.trials[9].fault).toMatchObject({
      name: "AppError",
      message: expect.stringContaining("no such script"),
    });
    expect(app.read("tries")).toBe("x");
  });
});

describe("a check that never ends", () => {
  it("is an ERROR that keeps the output", async () => {
    const cases = `[{ id: "loop", input: "a", mock: ["out"], check: (text) => { while (text === "out"); return false; } },
      { id: "pattern", input: "a", mock: ["${"a".repeat(60)}!"], matches: "^(a+)+$" }]`;
    const app = project({ "golden/f.js": `export default ${cases};` });
    expect((await app.cli([...RUN, "--repeats", "1"])).code).toBe(3);
    const trials = (await lastRun(app.dir)).run.cases.map(({ trials }) => trials[0]);
    expect(trials).toMatchObject(
      Array(2).fill({ outcome: "error", fault: { cause: "check" }, output: expect.any(String) }),
    );
  });
});

describe.skipIf(process.platform === "win32")("a run that is cut short", () => {
  it("ends in order on Ctrl-C, and is kept from a second runner and from prune until then", async () => {
    const { app, running, begun } = pausing();
    await begun;
    for (const args of [
      [...RUN, "--resume"],
      ["prune", "--older-than", "0d"],
    ]) {
      expect(await app.cli(args)).toMatchObject({ code: 2, stderr: expect.stringContaining("still going") });
    }
    expect((await app.cli([...RUN, "--repeats", "1"])).code, "another run has a log of its own").toBe(0);

    running.child.kill("SIGINT");
    expect(await running.done).toMatchObject({ code: 3, stdout: expect.stringContaining("--resume") });
    const interrupted = readFileSync(runFiles(app.dir)[1] ?? "", "utf8");
    expect(interrupted.match(/"type":"trial"/g), "the trial in flight is no ERROR").toHaveLength(1);
  });

  it("resumes from a log cut in mid-line, unless the cases or the fingerprint changed", async () => {
    const { app, running, begun } = pausing();
    await begun;
    running.child.kill("SIGKILL");
    await running.done;
    const [file = ""] = runFiles(app.dir);
    appendFileSync(file, '{"type":"trial","key":"f/a","trial":{"n":1,"outc');
    expect((await app.cli(["report", "--format", "markdown"])).stdout).toMatch(/incomplete/i);

    const refusal = async (...args: string[]) => {
      const { code, stderr } = await app.cli([...RUN, "--resume", ...args]);
      expect(code).toBe(2);
      return stderr;
    };
    expect(await refusal("--repeats", "5")).toContain("the repeats");
    const golden = app.read("golden/f.js");
    app.write("golden/f.js", golden.replace('input: "a"', 'input: "b"'));
    expect(await refusal()).toContain("the cases, from f/a on");
    app.write("golden/f.js", golden);
    app.write("profiles/mock.yaml", { backend: "mock", args: ["--lang=de"] });
    expect(await refusal()).toContain("the fingerprint's flags");

    app.write("profiles/mock.yaml", { backend: "mock", timeout: 0.2 });
    await app.cli([...RUN, "--resume"]);
    expect(await lastRun(app.dir)).toMatchObject({ file, letters: { a: "PEP" } });
  });

  it("by a full disk says so, exits 3 and resumes whole", async () => {
    const app = project({ "golden/f.yaml": [yes("a", ["yes"])] });
    // The log's writes fail as a full disk's do: after part of a line.
    app.write(
      "full-disk.cjs",
      `const fs = require("node:fs");
      const append = fs.appendFileSync;
      let room = 4;
      fs.appendFileSync = (file, text) => {
        if (typeof file !== "number" || room-- > 0) return append(file, text);
        append(file, text.slice(0, 30));
        throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC" });
      };
      require("node:module").syncBuiltinESMExports();`,
    );
    const full = await app.cli(RUN, { NODE_OPTIONS: "--require ./full-disk.cjs" });
    expect(full).toMatchObject({ code: 3, stderr: expect.stringMatching(/Cannot write the run log .*no space left/) });
    expect((await lastRun(app.dir)).letters.a).toBe("PPPP");
    expect((await app.cli([...RUN, "--resume"])).code).toBe(0);
    expect([(await lastRun(app.dir)).letters.a, runFiles(app.dir).length]).toEqual(["P".repeat(10), 1]);
  });
});

describe("the folder of run logs", () => {
  it("that cannot be written to ends a run with 3", async () => {
    const app = project({ "golden/f.yaml": [yes("a", ["yes"])] });
    // Root may write to any folder, but not into a file.
    if (process.getuid?.()) chmodSync(app.dir, 0o555);
    else app.write(".nano-evals", "");
    const { code, stderr } = await app.cli(RUN);
    chmodSync(app.dir, 0o755);
    expect([code, stderr]).toEqual([3, expect.stringMatching(/Cannot write .*\.nano-evals/)]);
  });

  it("with a log of a newer format is refused by name", async () => {
    const app = project({
      "golden/f.yaml": [yes("a", ["yes"])],
      ".nano-evals/runs/29990101T000000000-0000.jsonl": '{"format":2}\n',
    });
    for (const args of [["report"], [...RUN, "--resume"], ["accept", "--profile", "mock"]]) {
      expect(await app.cli(args)).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/0000\.jsonl:1 .*format 2.*upgrade/),
      });
    }
  });
});

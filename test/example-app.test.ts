import { cpSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { project, ROOT } from "./support/project.ts";

async function server() {
  const requests: string[] = [];
  const http = createServer((request, response) => {
    requests.push(request.url ?? "");
    response.end();
  });
  await new Promise<void>((resolve) => http.listen(0, "127.0.0.1", resolve));
  const close = () => new Promise<void>((resolve) => http.close(() => resolve()));
  onTestFinished(close);
  return { port: (http.address() as AddressInfo).port, requests, close };
}

/** A copy of the example on a free port, with `inFallback` as the first statement of its fallback. */
async function exampleApp(inFallback = "") {
  const { dir, read, write, cli } = project();
  const filter = (path: string) => !path.endsWith(".nano-evals");
  cpSync(join(ROOT, "examples/summarize-selection"), join(dir, "app"), { recursive: true, filter });
  const edit = (file: string, from: string, to: string) => {
    expect(read(file)).toContain(from);
    write(file, read(file).replace(from, to));
  };
  const { port, close } = await server();
  await close();
  for (const file of ["app/package.json", "app/golden/summarize-app.yaml"]) edit(file, ":8413", `:${port}`);
  edit("app/src/summary/excerpt.ts", "): Summary {", `): Summary { ${inFallback}`);

  const PATH = [join(ROOT, "node_modules/.bin"), process.env.PATH].join(delimiter);
  return {
    run: (...args: string[]) => cli(["run", "--dir", "app", "--profile", "mock", "--json", ...args], { PATH }),
    screenshots: () =>
      readdirSync(join(dir, "app/.nano-evals"), { recursive: true, encoding: "utf8" })
        .filter((file) => file.endsWith(".png"))
        .map((file) => readFileSync(join(dir, "app/.nano-evals", file))),
  };
}

const outcomes = (cases) => cases.map(({ feature, id, passed, failed }) => [`${feature}/${id}`, passed, failed]);
const gateNamed = (result, name: string) => result.json().gates.find((gate) => gate.name === name);

describe("the example app", () => {
  it("keeps its contract as code and as a running app, in every availability state", async () => {
    const app = await exampleApp();
    const result = await app.run("--repeats", "2");
    expect(result.code, result.stdout + result.stderr).toBe(0);
    const { cases } = result.json();
    expect(outcomes(cases).filter(([, passed]) => passed !== 2)).toEqual([]);
    expect(new Set(cases.map(({ feature }) => feature))).toEqual(new Set(["summarize-app", "summarize-code"]));
    expect(gateNamed(result, "fallbacks").reason).toContain("Every availability state has a case");
    expect(app.screenshots()).toEqual([]);
  });

  it("fails when its fallback posts the selection to another origin, which receives nothing", async () => {
    const other = await server();
    const origin = `http://127.0.0.1:${other.port}`;
    const app = await exampleApp(`fetch("${origin}/log", { method: "POST", body: selection }).catch(() => {});`);
    const result = await app.run("--repeats", "1", "--case", "unavailable");
    expect(result.code).toBe(1);
    expect(outcomes(result.json().cases)).toEqual([
      ["summarize-app/unavailable", 0, 1],
      ["summarize-code/unavailable", 0, 1],
    ]);
    expect(gateNamed(result, "fallbacks").reason).toContain("no_blocked_requests");
    expect(other.requests).toEqual([]);
  });

  it("fails when its fallback throws, and keeps a screenshot of the app", async () => {
    const app = await exampleApp('throw new Error("no excerpt");');
    const result = await app.run("--repeats", "1", "--case", "downloading");
    expect(result.code).toBe(1);
    expect(outcomes(result.json().cases)).toEqual([
      ["summarize-app/downloading", 0, 1],
      ["summarize-code/downloading", 0, 1],
    ]);
    expect(app.screenshots().map((png) => png.subarray(1, 4).toString())).toEqual(["PNG"]);
  });
});

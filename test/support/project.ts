import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist/cli/main.js");

/** A project in a folder of its own, removed after the test. An object is written as YAML or JSON, by the file's name. */
export function project(files: Record<string, unknown> = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "nano évals ")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }));

  function write(file: string, content) {
    const text = () => (file.endsWith(".json") ? JSON.stringify(content, null, 2) : stringify(content));
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), typeof content === "string" || content instanceof Uint8Array ? content : text());
  }

  /** Starts a Node script in the project. `done` gives its exit code and output. */
  function start(args: string[], { env = {}, script = CLI } = {}) {
    const quiet = {
      CI: "",
      GITHUB_ACTIONS: "",
      GITHUB_STEP_SUMMARY: "",
      NO_COLOR: "1",
      XDG_CACHE_HOME: join(dir, ".cache"),
    };
    const child = spawn(process.execPath, [script, ...args], { cwd: dir, env: { ...process.env, ...quiet, ...env } });
    const seen = { stdout: "", stderr: "" };
    child.stdout.setEncoding("utf8").on("data", (text) => (seen.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (seen.stderr += text));
    onTestFinished(() => void child.kill("SIGKILL"));
    const done = new Promise<{ code: number | null; stdout: string; stderr: string; json(): any }>((resolve) =>
      child.on("close", (code) => resolve({ code, ...seen, json: () => JSON.parse(seen.stdout) })),
    );
    return { child, seen, done };
  }

  for (const [file, content] of Object.entries(files)) write(file, content);
  return {
    dir,
    write,
    start,
    read: (file: string) => readFileSync(join(dir, file), "utf8"),
    /** Runs the real command line to its end. */
    cli: (args: string[], env: Record<string, string> = {}) => start(args, { env }).done,
  };
}

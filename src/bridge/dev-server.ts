import { spawn } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SetupError } from "./setup-error.ts";

const START_MS = 120_000;

/** Runs a command, and ends it with all its children when standard input closes: even a killed run leaves no server. */
const KEEPER = `
const { spawn, spawnSync } = require("node:child_process");
const server = spawn(process.argv[1], { shell: true, stdio: ["pipe", "inherit", "inherit"] });
server.on("exit", (code) => code && process.exit(code));
process.stdin.resume().on("end", () =>
  process.platform === "win32"
    ? spawnSync("taskkill", ["/T", "/F", "/PID", String(process.pid)])
    : process.kill(-process.pid),
);`;

/** As npm gives a script: a workspace's programs may be in any folder above it. */
function binFolders(dir: string): string[] {
  return [join(dir, "node_modules", ".bin"), ...(dirname(dir) === dir ? [] : binFolders(dirname(dir)))];
}

async function answers(url: string): Promise<boolean> {
  const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(START_MS) }).catch(() => {});
  await response?.body?.cancel();
  return response !== undefined;
}

/** Sees to it that something serves `url`, and gives the function that stops what was started for that. */
export async function serve(
  url: string,
  start: string | undefined,
  dir: string,
  signal: AbortSignal,
): Promise<() => void> {
  if (await answers(url)) return () => {};
  if (!start)
    throw new SetupError(`Nothing answers at ${url}.`, "Start the app, or give the feature's app a start command.");
  const PATH = [...binFolders(dir), process.env.PATH].join(delimiter);
  const keeper = spawn(process.execPath, ["-e", KEEPER, start], {
    cwd: dir,
    env: { ...process.env, PATH },
    detached: true,
    windowsHide: true,
  });
  let said = "";
  for (const stream of [keeper.stdout, keeper.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      said = (said + text).slice(-500);
    });
  }
  const stop = (): void => void keeper.stdin.destroy();
  for (const end = Date.now() + START_MS; keeper.exitCode === null && Date.now() < end && !signal.aborted; ) {
    if (await answers(url)) return stop;
    await sleep(50);
  }
  stop();
  signal.throwIfAborted();
  throw new SetupError(`"${start}" did not serve ${url}.`, said.trim() || "Try that command by hand.");
}

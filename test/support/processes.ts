import { execFileSync } from "node:child_process";

/** Every process, with its parent and its command line. */
export function processes() {
  const lines = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" }).trim().split("\n");
  return lines.map((line) => {
    const [, pid, parent, args = ""] = /(\d+) +(\d+) (.*)/.exec(line) ?? [];
    return { pid: Number(pid), parent: Number(parent), args };
  });
}

/** The child of `parent` whose command line matches. */
export function childOf(parent: number | undefined, pattern: RegExp) {
  return processes().find((one) => one.parent === parent && pattern.test(one.args))?.pid;
}

export const BROWSER = /--remote-debugging-pipe/;
export const WORKER = /vitest.*workers/;

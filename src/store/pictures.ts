import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

/** More would make a report slow to open. */
const MOST_BYTES = 30 * 1024 * 1024;

/** Reads the screenshots of a log as data URLs. The log may be anyone's, so only a path of our own making is read. */
export function picturesOf(logFile: string): (path: string) => string | undefined {
  let room = MOST_BYTES;
  return (path) => {
    if (!/^\w[\w-]*\/[\da-f]+-\d+\.png$/.test(path)) return undefined;
    const file = join(dirname(logFile), path);
    const size = statSync(file, { throwIfNoEntry: false })?.size;
    if (size === undefined || size > room) return undefined;
    room -= size;
    return `data:image/png;base64,${readFileSync(file, "base64")}`;
  };
}

import { readFileSync, rmSync, writeFileSync } from "node:fs";

const held = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Claims something for this process, and gives the function that lets it go. A killed process's claim lapses. */
export function lock(file: string, whenHeld: (pid: number) => Error): () => void {
  try {
    writeFileSync(file, String(process.pid), { flag: "wx" });
    held.add(file);
    return () => {
      if (held.delete(file)) rmSync(file, { force: true });
    };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
  const holder = Number(readFileSync(file, "utf8"));
  // In a container, the process that was killed may have had the same id as this one.
  if (holder === process.pid ? held.has(file) : isRunning(holder)) throw whenHeld(holder);
  rmSync(file, { force: true });
  return lock(file, whenHeld);
}

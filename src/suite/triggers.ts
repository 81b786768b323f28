import { join, relative, resolve, sep } from "node:path";
import type { Vitest } from "vitest/node";
import { privateFolders } from "../project/golden-files.ts";
import type { Session } from "./session.ts";

const FOLDERS = ["golden", "evals", "profiles", "judge"];
/** What editors and spreadsheets write beside a file that is open. */
const SCRATCH = /(^|[\\/])(\.|~\$|#)[^\\/]*$|(~|\.tmp|\.draft)$/;

/** Calls `onChange` when a file of the run is edited, added or deleted. Gives the function to call after each load. */
export function watchFiles(
  vitest: Vitest,
  dir: string,
  session: Session,
  onChange: () => void,
): (sound: boolean) => void {
  const { watcher } = vitest.vite;
  let files = new Set<string>();
  let folders = FOLDERS.map((name) => join(dir, name));
  // After a load that failed, the fix may be in a file that it never reached.
  let anyFile = false;

  watcher.on("all", (event, changed) => {
    const path = resolve(changed);
    if (event === "addDir" || SCRATCH.test(path) || path.endsWith(".eval.ts")) return;
    const hidden = relative(dir, path)
      .split(sep)
      .some((name) => /^\.[^.]/.test(name));
    if ((anyFile && !hidden) || files.has(path) || folders.some((folder) => path.startsWith(folder + sep))) onChange();
  });

  return (sound) => {
    anyFile = !sound;
    if (!sound) return;
    files = new Set(session.files);
    folders = [...FOLDERS.map((name) => join(dir, name)), ...privateFolders(dir, session.project?.profile)];
    watcher.add([...files, ...folders].filter((path) => !path.startsWith(resolve(vitest.config.root) + sep)));
  };
}

import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { InputError } from "../core/problem.ts";
import type { Profile } from "../core/profile.ts";
import { relativePath } from "../core/relative-path.ts";
import { type UserFile, unreadable, userFile } from "./source.ts";

export const MODULE = /\.[cm]?[jt]s$/i;
const DATA = /\.(ya?ml|json|jsonl|ndjson|csv|tsv|xlsx)$/i;
/** Spreadsheets that would otherwise be passed over in silence, cases and all. */
const UNREAD = /\.(xls|xlsm|xlsb|ods|numbers)$/i;
/** Hidden files, drafts, an open spreadsheet's lock, and what belongs to other tools. */
const IGNORED =
  /^([._]|~\$|node_modules$|(package|tsconfig)\.json$)|\.(d|test|spec|eval)\.[cm]?[jt]s$|\.schema\.json$/i;

/** The folders of private golden files that the profile and the environment name. */
export function privateFolders(dir: string, profile: Profile | undefined): string[] {
  const settings = [
    { folder: profile?.private_dir, by: `private_dir of the profile "${profile?.name}"` },
    { folder: process.env.NANO_EVALS_PRIVATE_DIR, by: "NANO_EVALS_PRIVATE_DIR" },
  ];
  return settings.flatMap(({ folder, by }) => {
    if (!folder) return [];
    const path = resolve(dir, folder.replace(/^~(?=$|[\\/])/, () => homedir()).replaceAll("\\", "/"));
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
    throw new InputError(
      `There is no folder ${path}, which ${by} names. A run without it would lack the private cases.`,
    );
  });
}

/** Every file that may hold cases, in an order that is the same on every machine. */
export function goldenFiles(dir: string, privateDirs: string[]): UserFile[] {
  const golden = join(dir, "golden");
  if (!existsSync(golden) && privateDirs.length === 0) {
    throw new InputError(
      `There is no golden/ folder in ${dir}. Make one with "nano-evals init", or point --dir at it.`,
    );
  }
  // A link may lead to the same file twice, or in a circle. Private folders go first, so that their claim holds.
  const seen = new Set<string>();

  function walk(path: string, isPrivate: boolean): UserFile[] {
    try {
      const real = realpathSync(path);
      if (seen.has(real)) return [];
      seen.add(real);
      const stats = statSync(path);
      if (!stats.isDirectory()) {
        const isGolden = stats.isFile() && [DATA, MODULE, UNREAD].some((kind) => kind.test(path));
        return isGolden ? [userFile(dir, path, isPrivate)] : [];
      }
      const names = readdirSync(path).filter((name) => !IGNORED.test(name));
      const hides = (name: string): boolean => name.toLowerCase() === "private";
      return names
        .sort()
        .sort((a, b) => Number(hides(b)) - Number(hides(a)))
        .flatMap((name) => walk(join(path, name), isPrivate || hides(name)));
    } catch (error) {
      throw error instanceof InputError ? error : unreadable(relativePath(dir, path), error);
    }
  }

  const files = [
    ...privateDirs.flatMap((path) => walk(path, true)),
    ...(existsSync(golden) ? walk(golden, false) : []),
  ];
  return files.sort((a, b) => Number(a.private) - Number(b.private));
}

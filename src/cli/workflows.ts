import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { packagePath } from "../core/package.ts";
import { relativePath } from "../core/relative-path.ts";

const FOLDER = ".github/workflows";

/** By lock file: what stands in for `npm ci`. */
const INSTALLS = {
  "package-lock.json": "npm ci",
  "pnpm-lock.yaml": "npm install --global corepack && corepack pnpm install --frozen-lockfile",
  "yarn.lock": "npm install --global corepack && corepack yarn install --frozen-lockfile",
  "bun.lock": "npx --yes bun install --frozen-lockfile",
};

/** The folders from `dir` up to the root of its repository; `dir` alone where it is in none. */
function upToRepository(dir: string): string[] {
  const folders = [dir];
  for (let folder = dir; !existsSync(join(folder, ".git")); folder = dirname(folder)) {
    if (dirname(folder) === folder) return [dir];
    folders.push(dirname(folder));
  }
  return folders;
}

/** The workflows of this repository, fitted to the project in `dir`, by their paths relative to it. */
export function workflowFiles(dir: string): Record<string, string> {
  const folders = upToRepository(resolve(dir));
  const root = folders.at(-1) ?? dir;
  const inside = relativePath(root, dir);
  const installs = folders.flatMap((folder) =>
    Object.entries(INSTALLS).filter(([lock]) => existsSync(join(folder, lock))),
  );
  const fitted = (text: string): string =>
    text
      .replaceAll("run: npm ci", `run: ${installs[0]?.[1] ?? "npm install"}`)
      .replace(/(?<=(?:working-directory|path): )\.(.*)/g, (path, rest) =>
        inside ? JSON.stringify(`./${inside}${rest}`) : path,
      );
  return Object.fromEntries(
    readdirSync(packagePath(FOLDER))
      .filter((name) => name.startsWith("nano-evals-"))
      .map((name) => [
        relativePath(dir, join(root, FOLDER, name)),
        fitted(readFileSync(packagePath(FOLDER, name), "utf8")),
      ]),
  );
}

import { readdirSync } from "node:fs";
import { join } from "node:path";

const SOURCE = /\.([cm]?[jt]sx?|vue|svelte|astro|html|css|txt)$/;
const NOT_SOURCE = /^(\.|(node_modules|dist|build|out|coverage)$)/;
const OURS = /^(golden|evals|profiles|judge|labels|evalite\.config\..*|.*report\.html)$/;

/** What a running app is made of, as far as can be told from outside: the source files of the project. */
export function appFiles(folder: string, top = true): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name) && !(top && OURS.test(name)))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return appFiles(path, false);
      return entry.isFile() && SOURCE.test(entry.name) ? [path] : [];
    })
    .sort();
}

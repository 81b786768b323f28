import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** A file that ships with nano-evals, such as `packagePath("dist", "browser", "page.js")`. */
export function packagePath(...parts: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve("nano-evals/package.json")), ...parts);
}

import { relative, sep } from "node:path";

/** The way from a folder to a path, with forward slashes on every system. */
export function relativePath(dir: string, path: string): string {
  return relative(dir, path).split(sep).join("/");
}

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packagePath } from "../core/package.ts";
import { workflowFiles } from "./workflows.ts";

function shipped(...parts: string[]): string {
  return readFileSync(packagePath(...parts), "utf8");
}

function hasFile(folder: string, pattern: RegExp): boolean {
  return existsSync(folder) && readdirSync(folder).some((name) => pattern.test(name));
}

function filesFor(dir: string, ci: boolean): Record<string, string> {
  // The starter's gate names the starter's slice, so neither goes into a project that has cases.
  const starter = hasFile(join(dir, "golden"), /\.\w+$/) ? [] : ["golden/summarize.yaml", "evals/gates.yaml"];
  return {
    ...Object.fromEntries(starter.map((file) => [file, shipped("starter", file)])),
    // A file of its own, so that the app's .gitignore is left alone.
    "golden/private/.gitignore": "*\n!.gitignore\n",
    "evals/golden.eval.ts": shipped("evals/golden.eval.ts"),
    "evalite.config.ts": shipped("evalite.config.ts"),
    ...(ci && workflowFiles(dir)),
  };
}

/** Writes a small project into an app, and says what it did. It changes no file that is there. */
export function scaffold(dir: string, ci: boolean): string[] {
  return Object.entries(filesFor(dir, ci)).map(([file, text]) => {
    const path = join(dir, file);
    const config = file === "evalite.config.ts";
    if (!existsSync(path) && !(config && hasFile(dir, /^evalite\.config\./))) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, { flag: "wx" });
      return `wrote  ${file}`;
    }
    if (!config || (existsSync(path) && readFileSync(path, "utf8").includes("nano-evals"))) return `kept   ${file}`;
    return 'kept   your evalite config. For the dashboard, spread evaliteConfig() from "nano-evals/config" into it.';
  });
}

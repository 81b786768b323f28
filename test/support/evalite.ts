import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { type project, ROOT } from "./project.ts";

export const EVALITE = join(ROOT, "node_modules/evalite/dist/bin.js");

/** Gives a project what an installed nano-evals and its `init` would. */
export function withEvalite(app: ReturnType<typeof project>) {
  mkdirSync(join(app.dir, "node_modules"), { recursive: true });
  symlinkSync(ROOT, join(app.dir, "node_modules/nano-evals"), "junction");
  symlinkSync(join(ROOT, "node_modules/evalite"), join(app.dir, "node_modules/evalite"), "junction");
  for (const file of ["evalite.config.ts", "evals/golden.eval.ts"]) app.write(file, readFileSync(join(ROOT, file)));
  app.write("package.json", { type: "module" });
  return app;
}

import { resolve } from "node:path";
import type { Evalite } from "evalite";
import type { VitestPluginContext } from "vitest/node";
import { correctDashboard } from "./corrections.ts";
import { onDashboard } from "./fastify.ts";
import { guardDashboard } from "./guard.ts";
import { attachRunner } from "./plugin.ts";
import { dashboardStorage } from "./storage.ts";

/** What `evalite.config.ts` exports. `dir` is the folder that holds `golden/`. */
export function evaliteConfig({ dir = "." }: { dir?: string } = {}): Evalite.Config {
  const gone = new Set<string>();
  const plugin = {
    name: "nano-evals",
    configureVitest: ({ vitest }: VitestPluginContext): void => attachRunner(vitest, resolve(dir), gone),
  };
  onDashboard(guardDashboard);
  onDashboard(correctDashboard);
  return {
    storage: () => dashboardStorage((name) => gone.has(name)),
    maxConcurrency: 1,
    hideTable: true,
    // A task that times out keeps running beside the next, so the deadlines are the bridge's.
    testTimeout: 0,
    viteConfig: {
      plugins: [plugin],
      server: { watch: { ignored: ["**/.nano-evals/**"] } },
      test: { fileParallelism: false },
    },
  };
}

import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    globalSetup: "test/support/setup.ts",
    // Most of the time goes to browsers, which a busy machine starts slowly.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Vitest would leave one of two cores idle while a test waits for a deadline.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
  },
});

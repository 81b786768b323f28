import { createRequire } from "node:module";
import type { BrowserType } from "playwright-core";

/** Playwright takes longer to load than most commands take to run, and `import` would scan all its source first. */
export function chromium(): BrowserType {
  return createRequire(import.meta.url)("playwright-core").chromium;
}

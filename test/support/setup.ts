import { execFileSync } from "node:child_process";
import { findOrInstallBrowser } from "../../src/bridge/install-browser.ts";

export function setup() {
  execFileSync(process.execPath, ["scripts/build.mjs"], { stdio: "inherit" });
  // Once, and not by each test at the same time. A test has a cache folder of its own, so it must be told of a download.
  const downloads = /^.*ms-playwright/.exec(findOrInstallBrowser().executable)?.[0];
  if (downloads) process.env.PLAYWRIGHT_BROWSERS_PATH = downloads;
}

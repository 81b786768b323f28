import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import which from "which";
import { findBrowser, INSTALL_CHROME, type InstalledBrowser } from "./find-browser.ts";
import { SetupError } from "./setup-error.ts";

const PACKAGE_MANAGERS: Record<string, string[][]> = {
  "apt-get": [
    ["update", "-qq"],
    ["install", "-y", "-qq", "--no-install-recommends", "chromium"],
  ],
  dnf: [["install", "-y", "chromium"]],
  apk: [["add", "chromium"]],
  zypper: [["--non-interactive", "install", "chromium"]],
  pacman: [["-S", "--noconfirm", "chromium"]],
};

function runQuietly(command: string, args: string[]): void {
  spawnSync(command, args, { stdio: "ignore", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

/** Any browser that can run the stand-in, installed first if the machine has none. */
export function findOrInstallBrowser(): InstalledBrowser {
  let found = findBrowser();
  const root = process.getuid?.() === 0;
  if (!found) {
    console.error("No Chrome, Edge or Chromium is installed. Downloading Playwright's Chromium…");
    const cli = join(dirname(createRequire(import.meta.url).resolve("playwright-core/package.json")), "cli.js");
    runQuietly(process.execPath, [cli, "install", "--no-shell", "chromium"]);
    found = findBrowser();
    // A bare Linux lacks the libraries that the download needs.
    if (found && root) runQuietly(process.execPath, [cli, "install-deps", "chromium"]);
  }
  const manager = !found && root && Object.keys(PACKAGE_MANAGERS).find((name) => which.sync(name, { nothrow: true }));
  if (manager) {
    console.error(`The download failed. Installing Chromium with ${manager}…`);
    for (const args of PACKAGE_MANAGERS[manager] ?? []) runQuietly(manager, args);
    found = findBrowser();
  }
  if (!found) throw new SetupError("No browser could be installed.", INSTALL_CHROME);
  return found;
}

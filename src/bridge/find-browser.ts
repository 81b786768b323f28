import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import which from "which";
import type { Channel, Profile } from "../core/profile.ts";
import { chromium } from "./playwright.ts";

export interface InstalledBrowser {
  channel: Channel;
  name: string;
  executable: string;
}

export const INSTALL_CHROME = "Install Chrome from https://www.google.com/chrome/.";

/** How a channel is known on each system: its application's name, its folder on Windows, its folder on Linux. */
const CHANNELS: Record<Channel, { name: string; windows: string; linux: string }> = {
  chrome: { name: "Google Chrome", windows: "Google/Chrome", linux: "google-chrome" },
  "chrome-beta": { name: "Google Chrome Beta", windows: "Google/Chrome Beta", linux: "google-chrome-beta" },
  "chrome-dev": { name: "Google Chrome Dev", windows: "Google/Chrome Dev", linux: "google-chrome-unstable" },
  "chrome-canary": { name: "Google Chrome Canary", windows: "Google/Chrome SxS", linux: "google-chrome-canary" },
  msedge: { name: "Microsoft Edge", windows: "Microsoft/Edge", linux: "microsoft-edge" },
  "msedge-beta": { name: "Microsoft Edge Beta", windows: "Microsoft/Edge Beta", linux: "microsoft-edge-beta" },
  "msedge-dev": { name: "Microsoft Edge Dev", windows: "Microsoft/Edge Dev", linux: "microsoft-edge-dev" },
  "msedge-canary": { name: "Microsoft Edge Canary", windows: "Microsoft/Edge SxS", linux: "microsoft-edge-canary" },
  chromium: { name: "Chromium", windows: "Chromium", linux: "chromium" },
};
const IN_ORDER = Object.keys(CHANNELS) as Channel[];

function placesOf(channel: Channel): (string | null)[] {
  const { name, windows, linux } = CHANNELS[channel];
  if (process.platform === "darwin") {
    return ["/", homedir()].map((root) => join(root, "Applications", `${name}.app`, "Contents/MacOS", name));
  }
  if (process.platform === "win32") {
    const program = channel.startsWith("msedge") ? "msedge.exe" : "chrome.exe";
    const roots = [process.env.LOCALAPPDATA, process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"]];
    return roots.map((root) => (root ? join(root, windows, "Application", program) : null));
  }
  return [linux, `${linux}-stable`, `${linux}-browser`].map((command) => which.sync(command, { nothrow: true }));
}

function installed(channel: Channel, places: (string | null)[]): InstalledBrowser | undefined {
  const executable = places.find((place) => place && existsSync(place));
  return executable ? { channel, name: CHANNELS[channel].name.replace("Google ", ""), executable } : undefined;
}

/** The browser that a profile names; else the first of Chrome, Edge, Chromium and Playwright's download. */
export function findBrowser(
  { channel, executable }: Pick<Profile, "channel" | "executable"> = {},
  dir = ".",
): InstalledBrowser | undefined {
  if (executable) {
    const byName = /edge/i.test(executable) ? "msedge" : /chromium/i.test(executable) ? "chromium" : "chrome";
    return installed(channel ?? byName, [resolve(dir, executable)]);
  }
  for (const candidate of channel ? [channel] : IN_ORDER) {
    const found = installed(candidate, placesOf(candidate));
    if (found) return found;
  }
  return !channel || channel === "chromium" ? installed("chromium", [chromium().executablePath()]) : undefined;
}

/** Where each browser keeps its user's everyday profile. */
export function everydayFolders(): string[] {
  return Object.values(CHANNELS).flatMap(({ name, windows, linux }) => [
    join(homedir(), "Library/Application Support", name.replace("Google ", "Google/")),
    join(process.env.LOCALAPPDATA ?? join(homedir(), "AppData/Local"), windows, "User Data"),
    join(process.env.XDG_CONFIG_HOME ?? join(homedir(), ".config"), linux),
  ]);
}

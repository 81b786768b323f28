import { existsSync, statfsSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { dirname } from "node:path";
import { INSTALL_CHROME, type InstalledBrowser } from "../bridge/find-browser.ts";
import type { Finding } from "./finding.ts";

const GB = 1e9;

/** What Chrome's documentation asks for. A GPU with over 4 GB may stand in for the memory and the cores. */
const NEEDS = { diskGB: 22, memoryGB: 16, cores: 4 };

export function browserFinding({ channel, name, executable }: InstalledBrowser, real: boolean): Finding {
  const detail = `${name} at ${executable}`;
  if (!real || channel !== "chromium") return { subject: "Browser", status: "ok", detail };
  const fix = `Gemini Nano comes only with Google Chrome. ${INSTALL_CHROME}`;
  return { subject: "Browser", status: "note", detail, fix };
}

export function diskFinding(dataDir: string, hasModel: boolean): Finding {
  let folder = dataDir;
  while (!existsSync(folder)) folder = dirname(folder);
  const { bavail, bsize } = statfsSync(folder);
  const free = (bavail * bsize) / GB;
  const detail = `${Math.floor(free)} GB free for ${dataDir}`;
  if (free >= NEEDS.diskGB || hasModel) return { subject: "Disk", status: "ok", detail };
  const fix = `Chrome downloads its model only with ${NEEDS.diskGB} GB free. Free some, or set the profile's user_data_dir.`;
  return { subject: "Disk", status: "note", detail, fix };
}

export function memoryFinding(): Finding {
  const [memory, cores] = [totalmem() / GB, availableParallelism()];
  const detail = `${Math.round(totalmem() / 2 ** 30)} GB, ${cores} cores`;
  if (memory >= NEEDS.memoryGB && cores >= NEEDS.cores) return { subject: "Memory", status: "ok", detail };
  const fix = `The model needs a GPU with over 4 GB, or else ${NEEDS.memoryGB} GB of memory and ${NEEDS.cores} cores.`;
  return { subject: "Memory", status: "note", detail, fix };
}

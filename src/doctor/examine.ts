import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Answerer } from "../bridge/answerer.ts";
import { browserFor } from "../bridge/browser.ts";
import { dataDirOf, modelOnDisk } from "../bridge/data-dir.ts";
import { Host } from "../bridge/host.ts";
import { SetupError } from "../bridge/setup-error.ts";
import { APIS } from "../core/apis.ts";
import type { Case } from "../core/feature.ts";
import { UNKNOWN } from "../core/fingerprint.ts";
import { InputError } from "../core/problem.ts";
import type { Profile } from "../core/profile.ts";
import { loadProject } from "../project/load-project.ts";
import { bridgeFor } from "../runner/open-bridge.ts";
import type { Clinic } from "./finding.ts";
import { examineJudge } from "./judge.ts";
import { browserFinding, diskFinding, memoryFinding } from "./machine.ts";
import { type Need, needsOf } from "./needs.ts";
import { realCall } from "./real-call.ts";
import { examineStates } from "./states.ts";

/** The doctor works without a golden set, and with one that does not load. */
async function casesOf(dir: string, profile: Profile, clinic: Clinic): Promise<Case[]> {
  if (!existsSync(join(dir, "golden"))) return [];
  try {
    return (await loadProject(dir, { profile: profile.name })).features.flatMap(({ cases }) => cases);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const fix = "See what is wrong with: npx nano-evals lint";
    clinic.report({ subject: "Golden set", status: "problem", detail: "it does not load", fix });
    return [];
  }
}

/** Gives what can be called in the browser's own AI. */
async function examineChrome(dir: string, profile: Profile, cases: Case[], clinic: Clinic): Promise<Need[]> {
  const dataDir = dataDirOf(profile, browserFor(profile, dir).channel, dir);
  clinic.report(diskFinding(dataDir, modelOnDisk(dataDir).present));
  clinic.report(memoryFinding());
  const host = await Host.start(profile, dir);
  try {
    clinic.report({ subject: "Version", status: "ok", detail: host.browser.version });
    return await examineStates(host, profile, await needsOf(dir, cases), clinic);
  } finally {
    await host.browser.close();
  }
}

/** Reports on all that a run of the profile depends on, and gives what would answer it. */
export async function examine(dir: string, profile: Profile, clinic: Clinic): Promise<Answerer> {
  const cases = await casesOf(dir, profile, clinic);
  const bridge = await bridgeFor(profile, dir);
  const real = profile.backend === "chrome";
  try {
    clinic.report(browserFinding(browserFor(profile, dir), real));
    const callable = real
      ? await examineChrome(dir, profile, cases, clinic)
      : [{ api: "prompt", options: {} } as const];
    const trouble = await bridge.prepare([]);
    if (trouble) throw trouble;
    const need = callable.find(({ api }) => APIS[api].nano) ?? callable[0];
    if (need && profile.backend !== "replay") clinic.report(await realCall(bridge, need));
    const { model, modelVersion } = bridge.answerer();
    const detail = model === UNKNOWN ? model : `${model}, version ${modelVersion}`;
    clinic.report({ subject: "Model", status: model === UNKNOWN ? "note" : "ok", detail });
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    clinic.report({ subject: "Start", status: "problem", detail: error.trouble, fix: error.fix });
  } finally {
    await bridge.close();
  }
  await examineJudge(dir, cases, clinic);
  return bridge.answerer();
}

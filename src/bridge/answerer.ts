import { arch, platform } from "node:os";
import { type Fingerprint, UNKNOWN } from "../core/fingerprint.ts";
import type { Profile } from "../core/profile.ts";
import type { Run } from "../core/run.ts";
import type { Browser } from "./browser.ts";
import { modelOnDisk } from "./data-dir.ts";
import type { LocalModel } from "./local-model.ts";
import { flagsOf } from "./switches.ts";

/** The part of a fingerprint that does not depend on the golden set. */
export type Answerer = Omit<Fingerprint, "features">;

interface Parts {
  browser?: Browser;
  model?: LocalModel;
  replay?: Run;
  echoed: boolean;
}

function modelOf({ backend }: Profile, { browser, model, replay }: Parts): Partial<Answerer> {
  if (backend === "mock") return { model: "mock" };
  if (model) return { model: model.name, modelVersion: model.digest };
  if (replay) {
    const { backend: recorded, standIn, model: name } = replay.fingerprint;
    const echo = recorded === "chrome" && standIn;
    return { model: echo ? "an echo" : name, modelVersion: `run ${replay.header.id}` };
  }
  if (!browser?.dataDir) return {};
  const { present, ...onDisk } = modelOnDisk(browser.dataDir);
  return onDisk;
}

export function answererOf(profile: Profile, parts: Parts): Answerer {
  const { browser, echoed } = parts;
  return {
    backend: profile.backend,
    standIn: profile.backend !== "chrome" || profile.allow_echo || echoed,
    browser: browser?.installed.name ?? UNKNOWN,
    browserVersion: browser?.version || UNKNOWN,
    model: UNKNOWN,
    modelVersion: UNKNOWN,
    performanceClass: UNKNOWN,
    flags: flagsOf(profile),
    os: `${platform()} ${arch()}`,
    ...modelOf(profile, parts),
  };
}

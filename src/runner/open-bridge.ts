import { Bridge } from "../bridge/bridge.ts";
import type { Profile } from "../core/profile.ts";
import { findRun } from "../store/find-run.ts";
import { readRun } from "../store/read-run.ts";

/** A bridge for the profile. Its browser starts when it is first needed. */
export async function bridgeFor(profile: Profile, dir: string): Promise<Bridge> {
  const replay = profile.backend === "replay" ? await readRun(await findRun(dir, profile.run)) : undefined;
  return new Bridge(profile, dir, replay);
}

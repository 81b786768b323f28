import { loadProfile, profileNames } from "../project/load-profile.ts";
import { findRun } from "../store/find-run.ts";
import { readHeader } from "../store/read-run.ts";
import { RunLog } from "../store/run-log.ts";

/** A stored run, open for rationales, which are redacted by its profile's patterns as the rest of it was. */
export async function openLog(dir: string, name?: string): Promise<RunLog> {
  const file = await findRun(dir, name);
  const { profile } = await readHeader(file);
  return RunLog.open(file, profileNames(dir).includes(profile) ? (await loadProfile(dir, profile)).redact : []);
}

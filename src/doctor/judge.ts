import type { Case } from "../core/feature.ts";
import { messageOf } from "../core/text.ts";
import { checkJudge, pullJudge } from "../runner/judge-doctor.ts";
import { LiveJudge } from "../runner/live-judge.ts";
import type { Clinic } from "./finding.ts";

/** A run needs no judge, so a fault of the judge's is never more than a note. */
export async function examineJudge(dir: string, cases: Case[], clinic: Clinic): Promise<void> {
  const subject = "Judge";
  if (!LiveJudge.isOn() && cases.length > 0 && cases.every(({ rubrics }) => rubrics.length === 0)) {
    return clinic.report({ subject, status: "ok", detail: "not needed, since no case has a rubric" });
  }
  let health = await checkJudge(dir);
  if (
    health.pullable &&
    (await clinic.allows?.(`${health.message} Let it download that for the judge (2.5 GB for the default)?`))
  ) {
    const failure = await pullJudge(dir, (_status, share) => clinic.progress("the judge", share ?? 0)).catch(messageOf);
    clinic.progress("the judge", undefined);
    health = failure
      ? { ...health, message: failure, fix: "Check the network, and try again." }
      : await checkJudge(dir);
  }
  clinic.report({ subject, status: health.ok ? "ok" : "note", detail: health.message, fix: health.fix });
}

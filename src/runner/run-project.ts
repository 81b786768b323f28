import type { Project } from "../core/project.ts";
import type { RunLog } from "../store/run-log.ts";
import { Execution, type Listeners, startLog } from "./execution.ts";
import { bridgeFor } from "./open-bridge.ts";
import { planRun, type RunOptions } from "./plan.ts";
import { optionsOf, refuseOtherAnswerer, refuseOtherPlan, unfinishedRun } from "./resume.ts";

export interface Settings extends RunOptions, Listeners {
  resume?: boolean;
  /** Its reason says why the run was stopped. */
  signal: AbortSignal;
  onNote?(note: string): void;
}

/** Runs a project's cases from plan to end, and gives the closed log. No browser outlives it. */
export async function runProject(project: Project, settings: Settings): Promise<RunLog> {
  let log = settings.resume ? await unfinishedRun(project, settings) : undefined;
  try {
    const plan = await planRun(project, log ? optionsOf(log.run, settings) : settings);
    if (log) refuseOtherPlan(log.run, plan);
    const bridge = await bridgeFor(project.profile, project.dir);
    try {
      await bridge.prepare(plan.cases.map(({ task }) => task));
      if (log) refuseOtherAnswerer(log.run, bridge.answerer());
      if (settings.resume) {
        settings.onNote?.(log ? `Resuming run ${log.run.header.id}.` : "No run is unfinished, so this is a new one.");
      }
      log ??= startLog(plan, bridge);
      const execution = new Execution(plan, log, bridge, settings.signal, settings);
      await execution.complete();
      execution.end();
      return log;
    } finally {
      await bridge.close();
    }
  } finally {
    log?.close();
  }
}

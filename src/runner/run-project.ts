import type { Project } from "../core/project.ts";
import type { RunLog } from "../store/run-log.ts";
import { Execution, startLog } from "./execution.ts";
import { LiveJudge } from "./live-judge.ts";
import { bridgeFor } from "./open-bridge.ts";
import { planRun, type RunOptions } from "./plan.ts";
import { optionsOf, refuseOtherAnswerer, refuseOtherPlan, unfinishedRun } from "./resume.ts";

export interface Settings extends RunOptions {
  resume?: boolean;
  /** Its reason says why the run was stopped. */
  signal: AbortSignal;
  onNote(note: string): void;
  onProgress(unit: string, done: number, total: number): void;
}

/** Runs a project's cases from plan to end, and gives the closed log. No browser outlives it. */
export async function runProject(project: Project, settings: Settings): Promise<RunLog> {
  const { signal, onNote, onProgress } = settings;
  const judge = LiveJudge.ifOn(project.dir);
  let log = settings.resume ? await unfinishedRun(project, settings) : undefined;
  try {
    const plan = await planRun(project, log ? optionsOf(log.run, settings) : settings);
    if (log) refuseOtherPlan(log.run, plan);
    const bridge = await bridgeFor(project.profile, project.dir);
    try {
      const trouble = await bridge.prepare(plan.cases.map(({ task }) => task));
      // Trials that were all ERROR would spoil the part of the run that is done.
      if (log && trouble) throw trouble;
      if (log) refuseOtherAnswerer(log.run, bridge.answerer());
      if (settings.resume)
        onNote(log ? `Resuming run ${log.run.header.id}.` : "No run is unfinished, so this is a new one.");
      log ??= startLog(plan, bridge);
      let [done, total] = [0, 0];
      const execution = new Execution(plan, log, bridge, signal, {
        onOwed(trials) {
          total = done + trials;
          onProgress("trials", done, total);
        },
        onTrial(one, trial) {
          judge?.remember(one, trial);
          onProgress("trials", ++done, total);
        },
      });
      await execution.complete();
      execution.end();
    } finally {
      await bridge.close();
    }
    const grading = signal.aborted
      ? undefined
      : judge?.grade(log, { signal, onProgress: (...at) => onProgress("outputs judged", ...at) });
    const problem = await grading;
    if (problem) onNote(problem);
    return log;
  } finally {
    log?.close();
  }
}

import { rmSync, statSync } from "node:fs";
import { groupBy } from "../analysis/group-by.ts";
import { judgeColumn } from "../analysis/judged.ts";
import { owed } from "../analysis/owed.ts";
import type { Bridge } from "../bridge/bridge.ts";
import { keyOf } from "../core/feature.ts";
import { hash } from "../core/hash.ts";
import { inTurn } from "../core/in-turn.ts";
import type { Project } from "../core/project.ts";
import type { CaseRun, Run } from "../core/run.ts";
import { loadProject } from "../project/load-project.ts";
import { Execution, startLog } from "../runner/execution.ts";
import { LiveJudge } from "../runner/live-judge.ts";
import { Memory } from "../runner/memory.ts";
import { bridgeFor } from "../runner/open-bridge.ts";
import { planRun, type RunOptions } from "../runner/plan.ts";
import { screenshotFolder } from "../store/screenshots.ts";
import type { Row, Suite } from "./protocol.ts";
import { rowOf, suiteName } from "./row.ts";

interface Current {
  execution: Execution;
  control: AbortController;
  judge?: LiveJudge;
  /** The trials that each case owes, by position, until its row is asked for. */
  debts: Map<number, number>;
}

/** The runs of one `evalite` process. They share a browser and, in watch mode, what the model has said. */
export class Session {
  /** Every file that the last sound run was made of. */
  files: string[] = [];
  project: Project | undefined;
  readonly #dir: string;
  #open: { profile: string; bridge: Bridge; memory: Memory } | undefined;
  #current: Current | undefined;
  #control = new AbortController();
  /** The model serves one request at a time, however many rows evalite starts. */
  readonly #inTurn = inTurn();
  #lastWatched: { file: string; size: number } | undefined;

  constructor(dir: string) {
    this.#dir = dir;
  }

  /** Starts a run and lists its suites. With `reuse`, only what has changed will call the model. */
  begin(options: RunOptions, reuse: boolean): Promise<Suite[]> {
    const control = new AbortController();
    this.#control = control;
    return this.#inTurn(async () => {
      this.project = await loadProject(this.#dir);
      const plan = await planRun(this.project, options);
      this.files = [...this.project.files, ...plan.codeFiles];
      const { bridge, memory } = await this.#bridge(this.project);
      const tasks = plan.cases.flatMap(({ task, baselineTask }) => (baselineTask ? [task, baselineTask] : [task]));
      if (!reuse) memory.keep([]);
      memory.keep(tasks);
      await bridge.prepare(tasks);
      const log = startLog(plan, memory);
      const debts = new Map(owed(log.run).map(({ position, count }) => [position, count]));
      const judge = LiveJudge.ifOn(this.#dir);
      const execution = new Execution(plan, log, memory, control.signal, {
        onTrial: (...seen) => judge?.remember(...seen),
      });
      this.#current = { execution, control, judge, debts };

      const listed = [];
      for (const [position, { task }] of plan.cases.entries()) {
        const row = memory.has(task, debts.get(position) ?? 0) ? await this.#row(position) : undefined;
        listed.push({ feature: task.feature, id: task.id, path: `${plan.header.id}/${position}`, row });
      }
      const byFeature = [...groupBy(listed, ({ feature }) => [feature])];
      return byFeature.map(([feature, rows]) => ({ name: suiteName(feature, log.run.fingerprint), rows }));
    });
  }

  row(path: string): Promise<Row> {
    return this.#inTurn(() => {
      const [id, position] = path.split("/");
      if (id !== this.#current?.execution.plan.header.id) throw new Error("This run has ended.");
      return this.#row(Number(position));
    });
  }

  /** Stops the run under way at once, in the middle of a trial if need be. */
  cancel(reason: string): void {
    this.#control.abort(reason);
  }

  /** Ends the run under way, if there is one, and gives it unless it was cancelled. */
  end(): Promise<Run | undefined> {
    return this.#inTurn(async () => {
      if (!this.#current) return undefined;
      const { execution, control, debts } = this.#current;
      const { log } = execution;
      this.#current = undefined;
      try {
        // Rows that never came mean that evalite broke down, which finishing their trials would hide.
        if (debts.size === 0) await execution.complete();
        execution.end("evalite did not run every case; one of its workers may have died.");
      } finally {
        log.close();
      }
      if (log.run.header.watch) this.#replaceLastWatched(log.file);
      return control.signal.aborted ? undefined : log.run;
    });
  }

  async close(): Promise<void> {
    const open = this.#open;
    this.#open = undefined;
    await open?.bridge.close();
  }

  async #bridge({ profile, dir }: Project): Promise<{ bridge: Bridge; memory: Memory }> {
    const settings = hash({ ...profile, repeats: 0 });
    if (this.#open?.profile === settings) return this.#open;
    await this.close();
    const bridge = await bridgeFor(profile, dir);
    this.#open = { profile: settings, bridge, memory: new Memory(bridge) };
    return this.#open;
  }

  async #row(position: number): Promise<Row> {
    const { execution, debts, judge, control } = this.#current as Current;
    const { log } = execution;
    const one = log.run.cases[position] as CaseRun;
    const count = debts.get(position);
    debts.delete(position);
    if (count) await execution.execute([{ position, count, extra: false }]);
    if (!judge) return rowOf(log.run, one);
    const gradable = one.rubrics.length > 0 && !execution.stopped;
    const problem = gradable ? await judge.grade(log, { keys: [keyOf(one)], signal: control.signal }) : undefined;
    return rowOf(log.run, one, problem ?? judgeColumn(log.run, one));
  }

  /** Every save makes a log, so each replaces the one before, unless a person or the judge has since added to that. */
  #replaceLastWatched(file: string): void {
    const last = this.#lastWatched;
    if (last && statSync(last.file, { throwIfNoEntry: false })?.size === last.size) {
      for (const path of [last.file, screenshotFolder(last.file)]) rmSync(path, { recursive: true, force: true });
    }
    this.#lastWatched = { file, size: statSync(file).size };
  }
}

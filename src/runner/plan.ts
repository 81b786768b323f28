import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { type Task, taskMaker } from "../bridge/task.ts";
import type { Baseline, Case, Feature } from "../core/feature.ts";
import { type Fingerprint, UNKNOWN } from "../core/fingerprint.ts";
import { hash } from "../core/hash.ts";
import { LIMITS } from "../core/limits.ts";
import { describeProblem, InputError, type Problem } from "../core/problem.ts";
import type { Project } from "../core/project.ts";
import type { Reference } from "../core/reference.ts";
import type { CaseRecord, Filters, Header } from "../core/run.ts";
import { selectCases } from "../project/select.ts";
import { newRunId } from "../store/find-run.ts";
import { readReference } from "../store/reference.ts";
import { rubricProblems } from "./judge-files.ts";
import { caseRecord, featureRecord } from "./record.ts";

export interface RunOptions extends Partial<Pick<Header, "repeats" | "quick" | "watch" | "shard" | "threshold">> {
  filters?: Filters;
  /** Treat private cases as the profile treats the others. */
  capturePrivate?: boolean;
}

export interface PlannedCase {
  case: Case;
  task: Task;
  record: CaseRecord;
  baseline?: Baseline;
  /** Where the baseline is the user's own function: that function, on a page with no built-in AI. */
  baselineTask?: Task;
}

/** A run before its browser starts. */
export interface Plan {
  project: Project;
  header: Header;
  reference?: Reference;
  features: Fingerprint["features"];
  cases: PlannedCase[];
  /** The code under test, as absolute paths. */
  codeFiles: string[];
}

type Tasks = Pick<PlannedCase, "task" | "baseline" | "baselineTask">;

/** Bundles the code of every case, and refuses with all that is wrong with it. */
async function tasksOf({ dir, features, profile }: Project): Promise<Map<Case, Tasks>> {
  const taskOf = taskMaker(dir, profile.backend === "mock");
  const tasks = new Map<Case, Tasks>();
  const problems = new Map<string, Problem>();
  for (const { cases, baseline } of features) {
    for (const one of cases) {
      try {
        const baselineTask =
          baseline?.kind === "code" ? await taskOf({ ...one, subject: baseline, state: "absent" }) : undefined;
        tasks.set(one, { task: await taskOf(one), baseline, baselineTask });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        for (const problem of error.problems) problems.set(describeProblem(problem), problem);
      }
    }
  }
  if (problems.size > 0) throw new InputError([...problems.values()]);
  return tasks;
}

function featureHash({ setup, cases }: Feature, tasks: Map<Case, Tasks>): string {
  return hash([setup, [...new Set(cases.flatMap((one) => tasks.get(one)?.task.code?.hash ?? []))].sort()]);
}

/** A mock proves nothing about a prompt, so these features have yet to meet Nano as they now are. */
function unverified(dir: string, features: Plan["features"]): string[] {
  const nano = readReference(dir, "chrome")?.fingerprint;
  const verified = nano && !nano.standIn ? nano.features : {};
  return Object.keys(features).filter((name) => verified[name]?.hash !== features[name]?.hash);
}

function commitOf(dir: string): Promise<string> {
  return promisify(execFile)("git", ["rev-parse", "HEAD"], { cwd: dir }).then(
    ({ stdout }) => stdout.trim(),
    () => UNKNOWN,
  );
}

/** Everything that can be wrong with a run's input is thrown from here, before a browser starts. */
export async function planRun(project: Project, options: RunOptions = {}): Promise<Plan> {
  const { dir, profile, gates, errorBudget } = project;
  const { filters = {}, repeats = profile.repeats, quick = false, watch = false, shard, threshold } = options;
  const commit = commitOf(dir);
  const selected = selectCases(project, filters);
  if (selected.length * repeats > LIMITS.trials) {
    const plan = `${selected.length} cases of ${repeats} trials`;
    throw new InputError(`${plan} are over a run's limit of ${LIMITS.trials} trials. Lower the repeats, or filter.`);
  }
  if (quick && shard) throw new InputError("--quick decides from all of a gate's cases, so it cannot go with --shard.");

  const unjudgeable = rubricProblems(dir, selected);
  if (unjudgeable.length > 0) throw new InputError(unjudgeable);
  const tasks = await tasksOf(project);
  const mock = profile.backend === "mock";
  const cases: PlannedCase[] = [];
  for (const one of selected) {
    const own = tasks.get(one) as Tasks;
    const capture = one.private && !options.capturePrivate ? "metrics" : profile.capture;
    cases.push({ case: one, ...own, record: await caseRecord(one, own.task, capture, mock) });
  }

  const features = Object.fromEntries(
    project.features.map((feature) => [feature.name, { hash: featureHash(feature, tasks), sampling: UNKNOWN }]),
  );
  const chosen = new Set(selected);
  const started = new Date();
  const header: Header = {
    ...{ id: newRunId(started), started: started.toISOString(), profile: profile.name, commit: await commit },
    ...{ repeats, quick, watch, filters, shard, threshold, gates, errorBudget },
    features: project.features.map((feature) => featureRecord(feature, chosen)),
    unverified: mock ? unverified(dir, features) : [],
    redaction: hash(profile.redact),
    caseCount: cases.length,
  };
  const bundles = new Set([...tasks.values()].flatMap(({ task, baselineTask }) => [task.code, baselineTask?.code]));
  const codeFiles = [...bundles].flatMap((bundle) => bundle?.files ?? []);
  return { project, header, reference: readReference(dir, profile.name), features, cases, codeFiles };
}

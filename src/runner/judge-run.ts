import { keyOf } from "../core/feature.ts";
import { hash } from "../core/hash.ts";
import type { Judge } from "../core/judgement.ts";
import { fullModelName } from "../core/ollama.ts";
import { InputError } from "../core/problem.ts";
import type { CaseRun, Run } from "../core/run.ts";
import { count, messageOf } from "../core/text.ts";
import { answer, carriedOver, pose } from "../judge/answer.ts";
import type { Grader } from "../judge/grader.ts";
import { type Grading, inReadingOrder } from "../judge/grading.ts";
import type { JudgeProject } from "../judge/project.ts";
import { latestFor, type Question, questionsOf, type Uncaptured } from "../judge/questions.ts";
import { standingOn } from "../judge/standing.ts";
import type { RunLog } from "../store/run-log.ts";
import { loadJudgeProject } from "./judge-files.ts";
import { type OpenOptions, openGrading } from "./judge-open.ts";

export interface JudgeOptions extends OpenOptions {
  model?: string;
  /** Only these cases. */
  keys?: string[];
  /** By key, for the cases whose capture is not "full". */
  content?: Map<string, Uncaptured>;
  onProgress?(done: number, total: number): void;
}

export interface Judged {
  /** Why some or all outputs have no verdict. It never holds a private case's content. */
  problem?: string;
  /** The cause is the user's input, and not an outage or a reply. */
  badInput?: boolean;
}

function refuseOwnModel({ fingerprint }: Run, { model, digest }: Grader): void {
  const sameDigest = fingerprint.modelVersion.length >= 12 && digest.startsWith(fingerprint.modelVersion);
  if (fingerprint.backend === "mock" || !(sameDigest || fullModelName(fingerprint.model) === fullModelName(model)))
    return;
  throw new InputError(`${model} wrote this run's outputs, and never grades its own. Choose another with --model.`);
}

/** Logs the judge, unless it is there already as it stands now. */
async function enterJudge(log: RunLog, project: JudgeProject, grading: Grading): Promise<Judge> {
  const { model, digest, cloud } = grading.grader;
  const { cases, judge: before } = log.run;
  const judge: Judge = { model, digest, cloud, rubrics: {} };
  for (const name of new Set(
    cases.flatMap(({ rubrics }) => rubrics.flatMap((use) => (use.sentence ? [] : use.rubric))),
  )) {
    const known = project.rubrics.get(name);
    if (known) judge.rubrics[name] = await standingOn(project.dir, grading, known);
  }
  if (before && hash(before) === hash(judge)) return judge;
  const kept = cases.flatMap((one) =>
    one.judgements.flatMap((old) => {
      const judgement = carriedOver(old, one.rubrics[old.rubric], before, judge);
      return judgement ? [{ key: keyOf(one), judgement }] : [];
    }),
  );
  log.append({ type: "judge", judge });
  for (const entry of kept) log.append({ type: "judgement", ...entry });
  return judge;
}

function uncaptured(one: CaseRun, { content }: JudgeOptions): Uncaptured | undefined {
  return one.capture === "full" ? undefined : content?.get(keyOf(one));
}

/** A score from during the run is of what the model really wrote, and so better than one of the redacted text. */
function gradedUnredacted({ one, rubric, trials }: Question): boolean {
  const scored = one.judgements.flatMap((old) => (old.rubric === rubric && old.score !== undefined ? old.trials : []));
  return one.capture === "redacted" && trials.every((n) => scored.includes(n));
}

async function grade(dir: string, log: RunLog, questions: Question[], options: JudgeOptions): Promise<Judged> {
  const project = await loadJudgeProject(dir, options.model);
  const grading = await openGrading(project, options);
  refuseOwnModel(log.run, grading.grader);
  const judge = await enterJudge(log, project, grading);
  const inMemory = ({ one }: Question): boolean => uncaptured(one, options) !== undefined;
  const mayLeaveMemory = (question: Question): boolean => !question.one.private && !inMemory(question);
  const posed = questions
    .filter((question) => !judge.cloud || mayLeaveMemory(question))
    .filter((question) => inMemory(question) || !gradedUnredacted(question))
    .map((question) => pose(question, project, mayLeaveMemory(question)));
  const errors: string[] = [];
  for (const [index, question] of inReadingOrder(posed).entries()) {
    const judgement = await answer(question, grading, judge, project);
    const isNew = hash(latestFor(question, question.one.judgements) ?? null) !== hash(judgement);
    if (isNew) log.append({ type: "judgement", key: question.key, judgement });
    if (judgement.error) errors.push(question.owner || question.problem ? judgement.error : "");
    options.onProgress?.(index + 1, posed.length);
  }
  const why = errors.find(Boolean) ?? "";
  return errors.length > 0
    ? { problem: `The judge gave an ERROR for ${count(errors.length, "output")}. ${why}`.trim() }
    : {};
}

/** Grades a run's outputs into its log. It throws only when the log cannot be written. */
export async function judgeRun(dir: string, log: RunLog, options: JudgeOptions = {}): Promise<Judged> {
  const keys = options.keys && new Set(options.keys);
  const cases = log.run.cases.filter((one) => one.rubrics.length > 0 && (keys?.has(keyOf(one)) ?? true));
  const questions = cases.flatMap((one) => questionsOf(one, uncaptured(one, options)));
  if (questions.length === 0 && !cases.some((one) => one.judgements.length > 0)) return {};
  try {
    return await grade(dir, log, questions, options);
  } catch (error) {
    if (options.signal?.aborted) return { problem: "The judge was interrupted." };
    if (error instanceof InputError) return { problem: error.message, badInput: true };
    // Verdicts that an earlier judge gave outlast an outage.
    for (const question of questions.filter((open) => !latestFor(open, open.one.judgements))) {
      const { key, rubric, trials } = question;
      log.append({ type: "judgement", key, judgement: { rubric, trials, outcome: "error", error: messageOf(error) } });
    }
    return { problem: messageOf(error) };
  }
}

import { outcomeOf, UNCALIBRATED } from "../analysis/agreement-calibration.ts";
import type { Judge, Judgement } from "../core/judgement.ts";
import { messageOf } from "../core/text.ts";
import type { Grading } from "./grading.ts";
import type { JudgeProject } from "./project.ts";
import type { Question } from "./questions.ts";
import { missingField, promptFor, sentenceRubric } from "./rubric.ts";

/** A question with its prompt, or with the reason why it has none. `owner` is missing where nothing may be cached. */
export interface Posed extends Question {
  prompt: string;
  problem?: string;
  owner?: string;
}

export function pose(question: Question, { rubrics }: JudgeProject, cacheable: boolean): Posed {
  const { use, content, key } = question;
  const rubric = use.sentence ? sentenceRubric(use.rubric) : rubrics.get(use.rubric)?.rubric;
  if (!rubric) return { ...question, prompt: "", problem: `There is no file judge/rubrics/${use.rubric}.yaml.` };
  const missing = missingField(rubric, content);
  if (missing) return { ...question, prompt: "", problem: `"${use.rubric}" needs the case's "${missing}".` };
  return { ...question, prompt: promptFor(rubric, content), owner: cacheable ? key : undefined };
}

export async function answer(
  { use, rubric, trials, content, prompt, problem, owner }: Posed,
  grading: Grading,
  judge: Judge,
  { settings: { explain } }: JudgeProject,
): Promise<Judgement> {
  if (content.output === null) return { rubric, trials, outcome: "abstained" };
  if (problem) return { rubric, trials, outcome: "error", error: problem };
  const calibration = (!use.sentence && judge.rubrics[use.rubric]?.calibration) || UNCALIBRATED;
  try {
    const grade = await grading.grade(prompt, owner);
    const outcome = outcomeOf(grade.score, calibration);
    // Without an owner the rationale would be withheld from the log, or quote what was redacted.
    const wanted = owner && (explain === "all" || (explain === "failures" && outcome === "fail"));
    const leaning = grade.score > calibration.threshold;
    return { rubric, trials, outcome, ...(wanted ? await grading.explained(prompt, grade, leaning, owner) : grade) };
  } catch (error) {
    grading.signal?.throwIfAborted();
    return { rubric, trials, outcome: "error", error: messageOf(error) };
  }
}

/** What a new judge entry keeps of a judgement that cannot be made again: its score, read by the new calibration. */
export function carriedOver(
  judgement: Judgement,
  use: Question["use"] | undefined,
  before: Judge | undefined,
  now: Judge,
): Judgement | undefined {
  if (judgement.outcome === "abstained") return judgement;
  if (judgement.score === undefined || !use || before?.digest !== now.digest) return undefined;
  if (use.sentence) return judgement;
  const current = now.rubrics[use.rubric];
  if (!current || current.grader !== before.rubrics[use.rubric]?.grader) return undefined;
  const outcome = outcomeOf(judgement.score, current.calibration);
  return outcome === judgement.outcome ? judgement : { ...judgement, outcome, rationale: undefined };
}

import { groupBy } from "../analysis/group-by.ts";
import { passed } from "../analysis/judged-case.ts";
import { whatAnswered } from "../core/fingerprint.ts";
import { hash } from "../core/hash.ts";
import { InputError } from "../core/problem.ts";
import { textOf } from "../core/text.ts";
import { describeNeeded } from "../judge/labels/choose.ts";
import { saveReviewed } from "../judge/labels/reviewed.ts";
import type { JudgeProject } from "../judge/project.ts";
import { latestFor, type Question, questionsOf } from "../judge/questions.ts";
import { missingField, sentenceRubric } from "../judge/rubric.ts";
import type { ReviewAnswer, ReviewItem, ReviewOverview } from "../report/review-item.ts";
import type { RunLog } from "../store/run-log.ts";
import { loadJudgeProject } from "./judge-files.ts";

export interface Answered extends ReviewAnswer {
  question: Question;
  by: string;
}

/** Names a question in a spreadsheet, which would take a bare hash for a number. */
export function idOf({ key, use, content }: Question): string {
  return `r${hash([key, use.rubric, content])}`;
}

function neededIn({ rubrics }: JudgeProject): Map<string, string> {
  return new Map([...rubrics].map(([name, { own }]) => [name, `${name} ${describeNeeded(own)}`]));
}

/** The outputs of a run that a person can decide. Those of private cases are never among them. */
export class Review {
  readonly questions: Question[];
  readonly by: string;
  readonly #log: RunLog;
  readonly #project: JudgeProject;
  #needed: Map<string, string>;

  constructor(log: RunLog, project: JudgeProject, by: string) {
    this.#log = log;
    this.#project = project;
    this.#needed = neededIn(project);
    this.by = by;
    // What the judge left open comes first. That order gives away no verdict.
    const hasVerdict = (question: Question): number =>
      Number(passed(latestFor(question, question.one.judgements)) !== undefined);
    this.questions = log.run.cases
      .flatMap((one) => (one.private ? [] : questionsOf(one)))
      .sort((a, b) => hasVerdict(a) - hasVerdict(b));
  }

  overview(): ReviewOverview {
    const { header, fingerprint } = this.#log.run;
    const decided = this.questions.map((question) => latestFor(question, question.one.decisions) !== undefined);
    return { run: header.id, answered: whatAnswered(fingerprint), by: this.by, decided };
  }

  item(question: Question): ReviewItem {
    const { one, key, use, trials, content } = question;
    const known = use.sentence ? undefined : this.#project.rubrics.get(use.rubric);
    const decision = latestFor(question, one.decisions);
    return {
      case: key,
      rubric: use.sentence ? "sentence" : use.rubric,
      question: (known?.rubric ?? sentenceRubric(use.rubric)).question,
      input: textOf(content.input) || undefined,
      expected: textOf(content.expected) || undefined,
      output: textOf(content.output),
      trials: trials.length,
      needed: known && this.#needed.get(known.name),
      decision,
      judgement: decision && latestFor(question, one.judgements),
      validated: !use.sentence && this.#log.run.judge?.rubrics[use.rubric]?.standing.counts === true,
    };
  }

  /** Logs decisions, and makes labels of the reusable ones. */
  async decide(answers: Answered[]): Promise<void> {
    const labels = answers.flatMap(({ question, outcome, rationale, reusable, by }) => {
      const { one, key, use, rubric, trials, content } = question;
      const known = use.sentence ? undefined : this.#project.rubrics.get(use.rubric);
      const labelled = known !== undefined && !missingField(known.rubric, content);
      const wasLabel = latestFor(question, one.decisions)?.reusable;
      const at = new Date().toISOString();
      const decision = { rubric, trials, outcome, by, at, rationale: rationale?.trim() || undefined };
      this.#log.append({ type: "decision", key, decision: { ...decision, reusable: reusable && labelled } });
      // Read back, so that the rationale has passed the capture policy.
      const said = {
        label: outcome === "pass" ? "PASS" : "FAIL",
        by,
        rationale: one.decisions.at(-1)?.rationale,
      } as const;
      const row = { ...content, ...said, case: key };
      return labelled && (reusable || wasLabel) ? [{ name: known.name, reusable, row }] : [];
    });
    const { dir } = this.#project;
    for (const [name, rows] of groupBy(labels, ({ name }) => [name])) saveReviewed(dir, name, rows);
    if (labels.length > 0) this.#needed = neededIn(await loadJudgeProject(dir));
  }

  /** Adds the output to its case's `bad` examples, and says where. */
  async keepAsBad({ one, key, content }: Question): Promise<string> {
    if (one.capture !== "full") throw new InputError("This output was redacted, so it is not what the model wrote.");
    const { addExample } = await import("../project/add-example.ts");
    return (await addExample(this.#project.dir, key, "bad", content.output)).file;
  }
}

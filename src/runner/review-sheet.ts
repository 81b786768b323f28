import { resolve } from "node:path";
import { textOf } from "../core/text.ts";
import { isModel, yesOrNo } from "../judge/labels/own.ts";
import { latestFor } from "../judge/questions.ts";
import { spreadsheet } from "../judge/spreadsheet.ts";
import { Problems } from "../project/site.ts";
import { readNamedRows } from "./judge-rows.ts";
import { type Answered, idOf, type Review } from "./review.ts";

const SHOWN = ["id", "run", "case", "rubric", "question", "input", "expected", "output"];

/** Every question, with the decisions made so far and none of the judge's verdicts. */
export function exportSheet(review: Review): string {
  const { run, answered } = review.overview();
  const rows = review.questions.map((question) => {
    const { decision, judgement, trials, validated, ...item } = review.item(question);
    const decided = decision && {
      decision: decision.outcome.toUpperCase(),
      rationale: decision.rationale,
      reusable: decision.reusable ? "yes" : "no",
      by: decision.by,
    };
    return { id: idOf(question), run, answered, ...item, ...decided };
  });
  return spreadsheet([...SHOWN, "decision", "rationale", "reusable", "by", "answered"], rows);
}

/** Less the apostrophe that kept it from being a formula. */
const typed = (cell: Parameters<typeof textOf>[0]): string => textOf(cell).replace(/^'(?=[=+@-])/, "");

/** The decisions in a sheet that the run does not have yet. Throws, with every fault, before any is taken. */
export function readSheet(review: Review, file: string): Answered[] {
  const questions = new Map(review.questions.map((question) => [idOf(question), question]));
  const problems = new Problems();
  const answers = new Map<string, Answered>();
  for (const { line, values } of readNamedRows({ path: resolve(file), file, private: false }, ["id", "label"])) {
    const report = (message: string): void => problems.add({ file, line, message });
    if (values.label === undefined) continue;
    const id = textOf(values.id).toLowerCase();
    const [question, pass, reusable] = [questions.get(id), yesOrNo(values.label), yesOrNo(values.reusable ?? "no")];
    const by = typed(values.by) || review.by;
    if (!question)
      report(`This run has no such output. Name the sheet's run: review ${values.run ?? "RUN"} --import …`);
    else if (pass === undefined) report('"decision" must be PASS, FAIL or empty.');
    else if (reusable === undefined) report('"reusable" must be yes, no or empty.');
    else if (isModel(by)) report(`A decision is a person's. If "${by}" is one, write "person:${by}".`);
    else if (answers.get(id)?.outcome === (pass ? "fail" : "pass"))
      report("An earlier row decides this the other way.");
    else
      answers.set(id, { question, outcome: pass ? "pass" : "fail", rationale: typed(values.rationale), reusable, by });
  }
  problems.throwIfAny();
  return [...answers.values()].filter(({ question, outcome, rationale, reusable }) => {
    const old = latestFor(question, question.one.decisions);
    return old?.outcome !== outcome || (old.rationale ?? "") !== rationale || Boolean(old.reusable) !== reusable;
  });
}

import { judgedRates } from "../analysis/judged.ts";
import { whatAnswered } from "../core/fingerprint.ts";
import { InputError } from "../core/problem.ts";
import { EXIT_CODES } from "../core/status.ts";
import { count, printable } from "../core/text.ts";
import { paragraph } from "../report/layout.ts";
import { judgeLines } from "../report/terminal-judge.ts";
import { judgeRun } from "../runner/judge-run.ts";
import { exportable } from "../store/exportable.ts";
import { openLog } from "./open-log.ts";
import { Progress } from "./progress.ts";

export interface GradeOptions {
  dir: string;
  model?: string;
  cloud?: boolean;
  json?: boolean;
}

/** No verdict changes the exit code. It is 3 only where the judge could give none at all. */
export async function gradeCommand(name: string | undefined, options: GradeOptions): Promise<number> {
  const log = await openLog(options.dir, name);
  const bar = new Progress();
  const onProgress = (done: number, total: number): void => bar.update("outputs graded", done, total);
  const { problem, badInput } = await judgeRun(options.dir, log, { ...options, onProgress });
  bar.clear();
  log.close();
  if (problem && badInput) throw new InputError(problem);

  const run = exportable(log.run);
  const asked = run.cases.filter(({ rubrics }) => rubrics.length > 0);
  const withheld = asked.filter((one) => one.capture === "metrics" && one.judgements.length === 0).length;
  if (options.json) {
    const { judge, header } = run;
    const cases = asked.map(({ feature, id, rubrics, judgements }) => ({ feature, id, rubrics, judgements }));
    const summary = { run: header.id, answered: whatAnswered(run.fingerprint), judge, rates: judgedRates(run), cases };
    console.log(printable(JSON.stringify(summary)));
  } else {
    const lines = asked.length > 0 ? judgeLines(run) : ["No case of this run has a rubric."];
    console.log([...paragraph("", `Run ${run.header.id}. ${whatAnswered(run.fingerprint)}`), "", ...lines].join("\n"));
  }
  if (withheld > 0) {
    console.error(`Not graded: ${count(withheld, "case")} whose content is withheld. Run with NANO_EVALS_JUDGE=1.`);
  }
  if (problem) console.error(printable(problem));
  const graded = asked.some(({ judgements }) => judgements.some(({ score }) => score !== undefined));
  return problem && !graded ? EXIT_CODES.inconclusive : EXIT_CODES.passed;
}

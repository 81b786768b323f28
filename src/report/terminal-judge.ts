import colors from "picocolors";
import { judgedRates } from "../analysis/judged.ts";
import type { Run } from "../core/run.ts";
import { count } from "../core/text.ts";
import { firstOf, paragraph, section } from "./layout.ts";
import { JUDGE_TITLE } from "./wording.ts";

const MOST_RUBRICS = 12;

/** The rates of rubrics, which stand apart from the rule tier. */
export function judgeLines(run: Run): string[] {
  const rates = judgedRates(run);
  if (run.cases.every(({ judgements, decisions }) => judgements.length + decisions.length === 0)) {
    const waiting = `${count(rates.length, "rubric")} not graded. Run \`nano-evals judge\` or \`nano-evals review\`.`;
    return section(JUDGE_TITLE, rates.length > 0 ? paragraph("  ", waiting) : []);
  }
  return section(
    JUDGE_TITLE,
    firstOf(rates, MOST_RUBRICS, "rubric", ({ feature, rubric, text }) => [
      ...paragraph(`  ${colors.dim("•")} `, `${feature}, ${rubric}: ${text.rate}`),
      ...paragraph("    ", `${text.answers}. ${text.basis}.`).map(colors.dim),
    ]),
  );
}

import type { Assessment } from "../analysis/assessment.ts";
import { judgedRates } from "../analysis/judged.ts";
import { whatAnswered } from "../core/fingerprint.ts";
import type { Run } from "../core/run.ts";
import { printable } from "../core/text.ts";

/** The object that `--json` prints. Its escapes keep a terminal, and GitHub's runner at "##[", from obeying its text. */
export function jsonText(run: Run, assessment: Assessment): string {
  const { fingerprint, header } = run;
  const more = { answered: whatAnswered(fingerprint), fingerprint, unverified: header.unverified };
  const summary = { ...assessment, ...more, judged: judgedRates(run) };
  return printable(JSON.stringify(summary)).replaceAll("##[", "#\\u0023[");
}

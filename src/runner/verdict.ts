import { randomUUID } from "node:crypto";
import { assess, exitCodeOf } from "../analysis/assess.ts";
import type { Run } from "../core/run.ts";
import { annotations } from "../report/annotations.ts";
import { jsonText } from "../report/json.ts";
import { terminalReport } from "../report/terminal.ts";
import { exportable } from "../store/exportable.ts";
import { keepPoint } from "./trend.ts";

/** Ends a run: prints its report, or its JSON, and gives its exit code. */
export function printVerdict(logged: Run, { json, dir }: { json?: boolean; dir: string }): number {
  const onGitHub = process.env.GITHUB_ACTIONS === "true";
  // A job's log and a JSON file travel; a terminal shows what the user asked this run to capture.
  const run = json || process.env.CI || onGitHub ? exportable(logged) : logged;
  const assessment = assess(run);
  keepPoint(dir, run, assessment);
  const marks = onGitHub ? annotations(run, assessment, dir) : [];

  if (json) {
    console.log(jsonText(run, assessment));
    if (marks.length > 0) console.error(marks.join("\n"));
  } else {
    // Otherwise GitHub's runner would obey a workflow command in a model's text.
    const token = randomUUID();
    const report = terminalReport(run, assessment);
    console.log((onGitHub ? [`::stop-commands::${token}`, report, `::${token}::`, ...marks] : [report]).join("\n"));
  }
  return exitCodeOf(assessment);
}

import { EXIT_CODES } from "../../core/status.ts";
import { command } from "../command.ts";

export default command("lint", "Find checks that cannot be trusted, and gaps in the golden set. Needs no model.", [
  "lint",
  "lint --strict --json",
])
  .option("--strict", "exit 1 on warnings too")
  .option("--json", "print the findings as JSON, and nothing else")
  .action(async ({ dir, strict, json }: { dir: string; strict?: boolean; json?: boolean }) => {
    const [{ loadProject }, { lint }, { describeFindings }, { resultOf }] = await Promise.all([
      import("../../project/load-project.ts"),
      import("../../lint/lint.ts"),
      import("../../lint/print.ts"),
      import("../../page/stand-in/results.ts"),
    ]);
    const { features } = await loadProject(dir);
    const all = features.flatMap((feature) => feature.cases);
    const named = all.some(({ rubrics }) => rubrics.some(({ sentence }) => !sentence));
    const { rubrics = [] } = named ? await (await import("../../runner/judge-files.ts")).loadJudgeProject(dir) : {};
    const questions = new Map([...rubrics].map(([name, { rubric }]) => [name, rubric.question]));
    const findings = await lint(features, resultOf, questions);
    const cases = all.length;
    const status = findings.some(({ severity }) => strict || severity === "error") ? "failed" : "passed";
    console.log(json ? JSON.stringify({ status, cases, findings }, null, 2) : describeFindings(findings, cases));
    process.exitCode = EXIT_CODES[status];
  });

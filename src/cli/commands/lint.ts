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
    const findings = await lint(features, resultOf, new Map());
    const cases = features.reduce((sum, feature) => sum + feature.cases.length, 0);
    const status = findings.some(({ severity }) => strict || severity === "error") ? "failed" : "passed";
    console.log(json ? JSON.stringify({ status, cases, findings }, null, 2) : describeFindings(findings, cases));
    process.exitCode = EXIT_CODES[status];
  });

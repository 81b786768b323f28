import { Option } from "commander";
import { command } from "../command.ts";
import type { ReportOptions } from "../write-report.ts";

export default command("report", "Write a run's report, from its verdict down to each trial", [
  "report                                  # the newest run, as .nano-evals/report.html",
  'report --format markdown >> "$GITHUB_STEP_SUMMARY"',
  "report chrome --format junit --out junit.xml",
  "report chrome-beta --reference chrome",
])
  .argument("[run]", "a profile (its newest run), a run's id or a run log; by default, the newest run")
  .addOption(
    new Option("--format <format>", "by default, that of --out's extension, or html").choices([
      "html",
      "markdown",
      "junit",
      "json",
    ]),
  )
  .option("--out <file>", "where to write it; without it, every format but html goes to standard output")
  .option("--reference <profile>", "compare with that profile's reference; the gates stay as they were decided")
  .action(async (name: string | undefined, options: ReportOptions) => {
    const { writeReport } = await import("../write-report.ts");
    await writeReport(name, options);
  });

import { Option } from "commander";
import { command } from "../command.ts";
import type { ReviewOptions } from "../review-run.ts";

export default command("review", "Decide a run's rubrics yourself, in a local page or a spreadsheet", [
  "review",
  "review --export sheet.csv",
  "review --import sheet.csv --by Ada",
])
  .argument("[run]", "a run log's path, a run's id or a profile's name (default: the newest run)")
  .option("--by <name>", "who decides (default: your name in git, or your login)")
  .option("--port <number>", "the page's port (default: a free one)")
  .addOption(new Option("--export <file>", "write the outputs to a CSV file").conflicts("import"))
  .option("--import <file>", "take the decisions in such a file")
  .action(async (name: string | undefined, options: ReviewOptions) => {
    const { reviewCommand } = await import("../review-run.ts");
    await reviewCommand(name, options);
  });

import { command } from "../command.ts";

export default command("compare", "Show what changed between runs, profiles or references", [
  "compare                                # the newest run against its profile's reference",
  "compare chrome chrome-beta canary      # the newest run of each, against the first",
  "compare profiles/chrome.reference.json nightly.jsonl",
])
  .argument("[sides...]", "each a profile (its newest run), a run's id, a run log or a reference file")
  .option("--all", "list every case, not the first ten of each kind")
  .option("--json", "print the comparisons as JSON")
  .action(async (names: string[], options: { dir: string; all?: boolean; json?: boolean }) => {
    const { compareSides } = await import("../compare-sides.ts");
    await compareSides(names, options);
  });

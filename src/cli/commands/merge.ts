import { command } from "../command.ts";

export default command("merge", "Join the shards of a run and gate the whole", [
  "merge shard-1.jsonl shard-2.jsonl",
  "merge shards --json    # every shard's log in that folder",
])
  .argument("<shards...>", "each a shard's log, a run's id, or a folder of logs")
  .option("--json", "print the result as JSON")
  .action(async (names: string[], options: { dir: string; json?: boolean }) => {
    const { printable } = await import("../../core/text.ts");
    const { merge } = await import("../../store/merge.ts");
    const { printVerdict } = await import("../../runner/verdict.ts");
    const { file, run } = await merge(options.dir, names);
    console.error(printable(`Joined the shards into ${file}`));
    process.exitCode = printVerdict(run, options);
  });

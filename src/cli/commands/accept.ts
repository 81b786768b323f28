import { command } from "../command.ts";

export default command("accept", "Make a run the reference of its profile", [
  "accept --profile chrome        # that profile's newest run",
  "accept ~/Downloads/nightly.jsonl  # a log fetched from CI",
])
  .argument("[run]", "a run log's path or a run's id (default: the newest run)")
  .option("--profile <name>", "the profile whose newest run is accepted")
  .action(async (name: string | undefined, options: { dir: string; profile?: string }) => {
    const { acceptRun } = await import("../accept-run.ts");
    await acceptRun(name, options);
  });

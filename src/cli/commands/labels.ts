import { command } from "../command.ts";

const pull = command("pull", "Fetch the public label sets from their pinned descriptors", [
  "labels pull",
  "labels pull polite",
])
  .argument("[rubrics...]", "the rubrics whose sets are fetched (default: all)")
  .action(async (names: string[]) => {
    const { pullCommand } = await import("../label-sets.ts");
    await pullCommand(names, pull.optsWithGlobals<{ dir: string }>().dir);
  });

export default command("labels", "Count each rubric's labels, or fetch the public sets", ["labels", "labels pull"])
  .addCommand(pull)
  .action(async ({ dir }: { dir: string }) => {
    const { countCommand } = await import("../label-sets.ts");
    await countCommand(dir);
  });

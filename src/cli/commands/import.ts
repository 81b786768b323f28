import { count, printable } from "../../core/text.ts";
import { command } from "../command.ts";

export default command("import", "turn a promptfoo configuration or test file into a golden file", [
  "import promptfooconfig.yaml --feature classify",
  `import tests.csv --prompt "Translate into French: {{text}}"`,
])
  .argument("<file>", "promptfoo's YAML, JSON, JSON Lines or CSV")
  .option("--feature <name>", "the name of the new feature; by default, the file's")
  .option("--prompt <template>", "the prompt, in place of the file's own")
  .action(async (file: string, options: { dir: string; feature?: string; prompt?: string }) => {
    const { importPromptfoo } = await import("../../project/promptfoo/import.ts");
    const { written, cases, notes } = importPromptfoo(options.dir, file, options);
    const rest =
      notes.length === 0
        ? ["All of it was translated."]
        : ["", "Not translated, or changed:", ...notes, "", "This list is at the top of the new file too."];
    console.log(printable([`Wrote ${count(cases, "case")} to ${written}.`, ...rest].join("\n")));
  });

import { Command } from "commander";

/** A subcommand with what all of them have: `--dir`, and examples at the end of `--help`. */
export function command(name: string, description: string, examples: string[]): Command {
  return new Command(name)
    .description(description)
    .option("--dir <folder>", "the folder that holds golden/", ".")
    .addHelpText("after", `\nExamples:\n${examples.map((example) => `  nano-evals ${example}`).join("\n")}`)
    .exitOverride();
}

/** Parses an option that takes several names: after one flag, after several, or with commas between them. */
export function list(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(",").map((name) => name.trim())];
}

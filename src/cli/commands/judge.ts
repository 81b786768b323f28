import { InvalidArgumentError } from "commander";
import { command } from "../command.ts";
import type { GradeOptions } from "../judge-grade.ts";
import type { ValidateOptions } from "../judge-validate.ts";

function rows(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 2) return Number(text);
  throw new InvalidArgumentError("It must be a whole number, 2 or more.");
}

const validate = command("validate", "Measure the judge against people's held-out labels, and write its record", [
  "judge validate polite",
  "judge validate --model gemma3:12b  # every rubric that has labels",
])
  .argument("[rubrics...]", "the rubrics to measure (default: all that have labels)")
  .option("--rows <n>", "the most held-out rows, half of each class", rows, 300)
  .option("--development-rows <n>", "the most rows to fit on (default: half of --rows)", rows)
  .configureHelp({ showGlobalOptions: true })
  .action(async (names: string[]) => {
    const { validateCommand } = await import("../judge-validate.ts");
    process.exitCode = await validateCommand(names, validate.optsWithGlobals<ValidateOptions>());
  });

export default command("judge", "Grade a stored run's rubrics with a local model", [
  "judge                  # the newest run",
  "judge validate polite  # so that its verdicts count",
])
  .argument("[run]", "a run log's path, a run's id or a profile's name (default: the newest run)")
  .option("--model <name>", "the Ollama model that grades (default: that of judge/judge.yaml)")
  .option("--cloud", "use the cloud judge; private cases are never sent")
  .option("--json", "print JSON and nothing else")
  .addCommand(validate)
  .action(async (name: string | undefined, options: GradeOptions) => {
    const { gradeCommand } = await import("../judge-grade.ts");
    process.exitCode = await gradeCommand(name, options);
  });

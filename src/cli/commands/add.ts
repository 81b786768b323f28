import { resolve } from "node:path";
import { InputError } from "../../core/problem.ts";
import { printable } from "../../core/text.ts";
import { command } from "../command.ts";

const collect = (value: string, values: string[] = []): string[] => [...values, value];

export default command("add", "make a reported bug a case, from its input and the wrong output", [
  `add summarize --input "Do not open the lid." --bad "Open the lid." --assert "contains: not"`,
  "add classify --input-file ticket.txt --bad billing --expected refund --private",
])
  .argument("[feature]", "the feature that went wrong, if there are several")
  .option("--input <text>", "what the feature was given")
  .option("--input-file <file>", "the same, from a file")
  .option("--bad <text>", "the wrong output")
  .option("--bad-file <file>", "the same, from a file")
  .option("--assert <assertion>", 'what must hold, such as "max_words: 40" or a sentence; may be repeated', collect)
  .option("--expected <text>", "the one right output")
  .option("--good <text>", "an output that would have been fine")
  .option("--rule <text>", "what must hold, in words that are shown when the case fails")
  .option("--id <id>", "the case's id")
  .option("--slice <name>", 'a slice beside "bug"; may be repeated', collect)
  .option("--private", "keep the case in the private folder")
  .option("--profile <name>", "the profile whose private_dir counts")
  .action(async (feature: string | undefined, options) => {
    const { addCase } = await import("../../project/add-case.ts");
    const { readText } = await import("../../project/source.ts");
    const [input = "", bad = ""] = ["input", "bad"].map((name): string => {
      const [text, file] = [options[name], options[`${name}File`]];
      if ((text === undefined) === (file === undefined))
        throw new InputError(`Give either --${name} or --${name}-file.`);
      return (
        text ??
        readText({ path: resolve(file), file, private: true })
          .replaceAll("\r\n", "\n")
          .replace(/\n$/, "")
      );
    });
    const bug = { assert: [], slice: [], ...options, feature, input, bad };
    const { added, caughtBy } = await addCase(options.dir, bug, options.profile);
    const key = `${added.feature}/${added.id}`;
    const lines = [`Added ${key} at ${added.place.file}:${added.place.line}.`];
    if (caughtBy.length === 0) lines.push("No check rejects the wrong output, so the judge or a person has to.");
    else if (caughtBy.length === 1 && !options.assert && options.expected === undefined) {
      lines.push(
        "It rejects only this very output, and would pass the same fault in other words. Give it an assertion.",
      );
    } else lines.push(`The wrong output is rejected by: ${[...new Set(caughtBy)].join(", ")}.`);
    console.log(printable([...lines, `Run it with: nano-evals run --case ${key}`].join("\n")));
  });

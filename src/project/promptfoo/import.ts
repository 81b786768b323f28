import { existsSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import type { Json, JsonObject } from "../../core/json.ts";
import { InputError, type Problem } from "../../core/problem.ts";
import { printable } from "../../core/text.ts";
import { toYaml } from "../edit/append-yaml.ts";
import { writeWhole } from "../edit/edit-file.ts";
import { Problems } from "../site.ts";
import { isRecord, userFile } from "../source.ts";
import { lacking, placeholdersOf } from "../template.ts";
import { slugOf } from "../written.ts";
import { type Prompt, promptAt, promptFromVars } from "./prompt.ts";
import { followed, noteOthers, readPromptfoo } from "./read.ts";
import { type Test, testsAt } from "./tests.ts";

export interface Imported {
  /** The new file, relative to the project. */
  written: string;
  cases: number;
  /** What was not translated, a line for each kind. */
  notes: string[];
}

function casesOf(tests: Test[], { system = "", prompt }: Prompt): Json[] {
  const template = `${system}\n${prompt}`;
  const ids = new Set<string>();
  const sendsVars = placeholdersOf(template).length > 0;
  return tests.map(({ site, name, slices, vars, assertions, mock }, index) => {
    const missing = lacking(template, vars).concat(
      placeholdersOf(template).filter((one) => one === "input" && !(one in vars)),
    );
    for (const one of missing) site.report(`The prompt's {{${one}}} has no var, so it is empty.`);
    if (!sendsVars) site.report("The prompt uses no var, so the input is empty.");
    if (assertions.length === 0)
      site.report("This test has nothing to assert, so it gets a sentence and is unscored. Give it a check.");
    const id = name && (ids.has(slugOf(name)) ? `${slugOf(name)}-${index + 1}` : slugOf(name));
    if (id) ids.add(id);
    const written = {
      id,
      name,
      slices: slices.length > 0 ? slices : undefined,
      input: sendsVars ? { ...vars, ...Object.fromEntries(missing.map((one) => [one, ""])) } : "",
      assertions: assertions.length > 0 ? assertions : ["The output does what the prompt asks."],
      mock,
    };
    return written as JsonObject;
  });
}

/** One line for each message, with all the lines that it holds for. */
function grouped(notes: Problem[]): string[] {
  const groups = new Map<string, Problem & { lines: Set<number | undefined> }>();
  for (const note of notes) {
    const key = `${note.file}\n${note.message}`;
    groups.set(key, { ...note, lines: (groups.get(key)?.lines ?? new Set<number | undefined>()).add(note.line) });
  }
  return [...groups.values()].map(({ file = "", lines, message }) =>
    printable(`${basename(file)}:${[...lines].join(",")}  ${message}`).replace(/\s*[\n\u2028\u2029]\s*/g, " "),
  );
}

/** Writes a golden file for one of promptfoo's. It overwrites nothing. */
export function importPromptfoo(dir: string, file: string, options: { feature?: string; prompt?: string }): Imported {
  const notes = new Problems();
  const top = readPromptfoo(resolve(file), notes);
  const isConfig = isRecord(top.value) && !("vars" in top.value || "assert" in top.value);
  if (isConfig) noteOthers(top, ["description", "prompts", "tests", "defaultTest"], "the configuration");
  const defaults =
    isConfig &&
    (followed(top.at("defaultTest")) ??
      top.at("defaultTest").report('"defaultTest" is left out: its file cannot be read.'));
  const tests = testsAt(isConfig ? top.at("tests") : top, defaults ? [defaults] : []);
  if (tests.length === 0) {
    throw new InputError([
      ...notes.all,
      { file: top.source.file, message: "There are no promptfoo tests here to import." },
    ]);
  }
  const found = options.prompt ? { prompt: options.prompt } : isConfig && promptAt(top.at("prompts"));
  if (!found) top.report('There is no prompt to take, so "prompt" only passes on the vars. Write your own there.');
  const prompt = found || promptFromVars(tests);

  const feature = slugOf(options.feature ?? parse(file).name);
  const target = userFile(resolve(dir), join(resolve(dir), "golden", `${feature}.yaml`));
  if (["yaml", "yml", "json", "ts", "js"].some((ending) => existsSync(target.path.replace(/yaml$/, ending)))) {
    throw new InputError(
      `There is a golden file for "${feature}" already. Give the new one another name with --feature.`,
    );
  }
  const description = isConfig ? top.at("description").value : undefined;
  const golden = {
    feature,
    description: description ? String(description) : undefined,
    api: "prompt",
    ...prompt,
    provenance: `promptfoo, ${basename(file)}`,
    cases: casesOf(tests, prompt),
  };
  const lines = grouped(notes.all);
  const comment = lines.length > 0 ? ["# Not translated, or changed:", ...lines.map((line) => `#   ${line}`)] : [];
  writeWhole(target, `${[...comment, toYaml(golden as JsonObject)].join("\n")}\n`);
  return { written: target.file, cases: tests.length, notes: lines };
}

#!/usr/bin/env node
import module from "node:module";
import { Command, CommanderError } from "commander";
import { InputError } from "../core/problem.ts";
import { EXIT_CODES } from "../core/status.ts";
import { messageOf, printable } from "../core/text.ts";
import accept from "./commands/accept.ts";
import add from "./commands/add.ts";
import compare from "./commands/compare.ts";
import doctor from "./commands/doctor.ts";
import importTests from "./commands/import.ts";
import init from "./commands/init.ts";
import judge from "./commands/judge.ts";
import labels from "./commands/labels.ts";
import lint from "./commands/lint.ts";
import merge from "./commands/merge.ts";
import prune from "./commands/prune.ts";
import report from "./commands/report.ts";
import review from "./commands/review.ts";
import run from "./commands/run.ts";

// From Node 22 on, this spares each command the compiling of its libraries.
(module as { enableCompileCache?(): void }).enableCompileCache?.();

const program = new Command("nano-evals")
  .description("How often does a feature on Chrome's built-in AI keep its contract, and has it got worse?")
  .addHelpText(
    "after",
    "\nExample:\n  nano-evals init && nano-evals run --profile mock\n\nThe dashboard is: evalite watch",
  )
  .exitOverride();

for (const one of [
  init,
  doctor,
  lint,
  run,
  report,
  compare,
  accept,
  merge,
  add,
  importTests,
  judge,
  review,
  labels,
  prune,
]) {
  program.addCommand(one);
}

// A golden file, a check and a driver are the user's code in this process, and none may choose its exit code.
let concluded = false;
process.on("exit", () => {
  if (!concluded) process.exitCode = EXIT_CODES.inconclusive;
});
process.on("uncaughtException", (error) => {
  // Its message may hold a private case's text.
  const where = /^\s+at (.*)$/m.exec(error?.stack ?? "")?.[1] ?? "an unknown place";
  console.error(printable(`Stopped by an exception that nothing caught, from ${where}.`));
  process.exit(EXIT_CODES.inconclusive);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_CODES.badInput;
  } else {
    console.error(printable(messageOf(error)));
    process.exitCode = error instanceof InputError ? EXIT_CODES.badInput : EXIT_CODES.inconclusive;
  }
}
concluded = true;

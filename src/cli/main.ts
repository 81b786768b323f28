#!/usr/bin/env node
import { readdirSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { InputError } from "../core/problem.ts";
import { EXIT_CODES } from "../core/status.ts";
import { messageOf, printable } from "../core/text.ts";

const program = new Command("nano-evals")
  .description("How often does a feature on Chrome's built-in AI keep its contract, and has it got worse?")
  .exitOverride();

const folder = new URL("commands/", import.meta.url);
for (const file of readdirSync(folder).filter((name) => name.endsWith(".js"))) {
  program.addCommand((await import(new URL(file, folder).href)).default);
}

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

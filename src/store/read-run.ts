import { createReadStream } from "node:fs";
import { z } from "zod";
import { InputError } from "../core/problem.ts";
import type { Run } from "../core/run.ts";
import { messageOf } from "../core/text.ts";
import { entrySchema, LOG_FORMAT, openingSchema, RunBuilder } from "./entries.ts";

/** The lines that were written whole. What follows the last line break was cut off by a kill or a full disk. */
async function* wholeLines(file: string): AsyncGenerator<string[]> {
  let rest = "";
  for await (const chunk of createReadStream(file, { encoding: "utf8", highWaterMark: 1 << 20 })) {
    const lines: string[] = chunk.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield lines;
  }
}

function openRun(line: string): RunBuilder {
  const opening = JSON.parse(line);
  if (opening?.format > LOG_FORMAT) {
    throw new Error(
      `it has format ${opening.format}, and this nano-evals reads up to ${LOG_FORMAT}; upgrade nano-evals`,
    );
  }
  const { header, fingerprint } = openingSchema.parse(opening);
  return new RunBuilder({ header, fingerprint, cases: [] });
}

function unreadable(file: string, line: number, error: unknown): InputError {
  const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
  const cause = issue ? `${issue.path.join(".")}: ${issue.message}` : messageOf(error);
  return new InputError({ file, line: line || undefined, message: `Cannot read this run log: ${cause}.` });
}

async function read(file: string, whole: boolean): Promise<Run> {
  let builder: RunBuilder | undefined;
  let number = 0;
  try {
    for await (const lines of wholeLines(file)) {
      for (const line of lines) {
        number++;
        if (!line.trim()) continue;
        if (builder) builder.add(entrySchema.parse(JSON.parse(line)));
        else builder = openRun(line.trim());
        if (!whole) return builder.run;
      }
    }
    if (!builder) throw new Error("it has no first line");
    if (builder.run.cases.length !== builder.run.header.caseCount) throw new Error("some of its cases are missing");
    return builder.run;
  } catch (error) {
    throw unreadable(file, number, error);
  }
}

export function readRun(file: string): Promise<Run> {
  return read(file, true);
}

export async function readHeader(file: string): Promise<Run["header"]> {
  return (await read(file, false)).header;
}

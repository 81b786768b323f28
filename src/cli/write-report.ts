import { mkdir, writeFile } from "node:fs/promises";
import { dirname, extname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { assess } from "../analysis/assess.ts";
import { compare } from "../analysis/comparison.ts";
import { sideOfReference, sideOfRun } from "../analysis/side.ts";
import { whatAnswered } from "../core/fingerprint.ts";
import { InputError } from "../core/problem.ts";
import type { Reference } from "../core/reference.ts";
import { messageOf, printable } from "../core/text.ts";
import { htmlReport } from "../report/html.ts";
import { jsonText } from "../report/json.ts";
import { junitReport } from "../report/junit.ts";
import { markdownReport } from "../report/markdown.ts";
import { decisionOf } from "../report/wording.ts";
import { trendUpTo } from "../runner/trend.ts";
import { exportable } from "../store/exportable.ts";
import { findRun, stateFolder } from "../store/find-run.ts";
import { picturesOf } from "../store/pictures.ts";
import { readRun } from "../store/read-run.ts";
import { readReference, referenceFile } from "../store/reference.ts";

const TEXTS = { markdown: markdownReport, junit: junitReport, json: jsonText };
type Format = "html" | keyof typeof TEXTS;
const BY_EXTENSION: Record<string, Format> = { ".md": "markdown", ".xml": "junit", ".json": "json" };

export interface ReportOptions {
  dir: string;
  format?: Format;
  out?: string;
  reference?: string;
}

function referenceOf(dir: string, profile: string): Reference {
  const reference = readReference(dir, profile);
  if (reference) return reference;
  const message = `There is no such reference. Make it with: nano-evals accept --profile ${profile}`;
  throw new InputError({ file: referenceFile(profile), message });
}

async function write(file: string, text: string | Iterable<string>): Promise<void> {
  if (/\.(jsonl|ya?ml|reference\.json)$/i.test(file)) {
    throw new InputError({ file, message: "--out is where the report is written. Name the run before it." });
  }
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text);
  } catch (error) {
    throw new InputError({ file, message: `Cannot write the report here: ${messageOf(error)}.` });
  }
}

/** It succeeds whatever the run's verdict was, so that a failed run still gets its report. */
export async function writeReport(name: string | undefined, options: ReportOptions): Promise<void> {
  const { dir, out, reference, format = BY_EXTENSION[extname(out ?? "").toLowerCase()] ?? "html" } = options;
  const log = await findRun(dir, name);
  const run = exportable(await readRun(log));
  const assessment = assess(run);
  const accepted = reference === undefined ? run.reference : referenceOf(dir, reference);
  const before = accepted && sideOfReference(accepted);
  if (before && reference !== undefined) assessment.comparison = compare(before, sideOfRun(run));

  if (format !== "html" && out === undefined) return console.log(TEXTS[format](run, assessment));
  const file = out ?? join(stateFolder(dir, "."), "report.html");
  if (format === "html") {
    const trend = await trendUpTo(dir, run, assessment);
    await write(file, htmlReport(run, assessment, { trend, before, picture: picturesOf(log) }));
  } else await write(file, `${TEXTS[format](run, assessment)}\n`);
  const said = `${decisionOf(assessment, run.fingerprint)}. ${whatAnswered(run.fingerprint)}`;
  console.log(printable(`${said}\nReport: ${format === "html" ? pathToFileURL(file) : resolve(file)}`));
}

// npm run bench -- [--promptfoo PATH] [peers] [scale] [commands] [watch]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { runFiles } from "../src/store/find-run.ts";
import { contenders, counted, NANO, RUN } from "./speed/contenders.ts";
import { median, printHeading, printRow, timed } from "./speed/timed.ts";
import { addEvalite, EVALITE, timeEdits } from "./speed/watch.ts";
import { casesOf, write, writeGolden } from "./speed/workload.ts";

const { values, positionals } = parseArgs({ options: { promptfoo: { type: "string" } }, allowPositionals: true });
const root = mkdtempSync(join(tmpdir(), "nano-evals-bench-"));
const folder = (): string => mkdtempSync(join(root, "project-"));

function peers(): void {
  if (!values.promptfoo) console.log("\npromptfoo is left out. Give the path of its program with --promptfoo.");
  for (const count of [30, 1000]) {
    printHeading(`${count} × 10`, "Seconds", "Times ours", "Peak MB");
    let ours: number | undefined;
    for (const [name, run] of Object.entries(contenders(folder(), casesOf(count), values.promptfoo))) {
      const { seconds, megabytes } = median(count < 100 ? 5 : name.startsWith("promptfoo") ? 1 : 3, run);
      ours ??= seconds;
      printRow(name, seconds, seconds / ours, megabytes.toFixed(0));
    }
  }
}

function scale(): void {
  printHeading("nano-evals", "Seconds", "Times the first", "Peak MB");
  const code = "export default async (text) => (await Summarizer.create()).summarize(text);";
  const works = [
    ["1000 × 10", casesOf(1000), undefined, RUN],
    ["1000 × 10, `code:`", casesOf(1000), "code: ../subject.js", RUN],
    ["1000 × 10, through `evalite run`", casesOf(1000), undefined, [...EVALITE, "run"]],
    ["1000 × 10, 2 kB outputs", casesOf(1000, 2048), undefined, RUN],
    ["10,000 × 10, 2 kB outputs", casesOf(10_000, 2048), undefined, RUN],
  ] as const;
  let first: number | undefined;
  for (const [name, cases, subject, command] of works) {
    const dir = folder();
    addEvalite(dir);
    write(dir, "subject.js", code);
    writeGolden(dir, cases, subject);
    const { seconds, megabytes } = median(cases.length > 1000 ? 1 : 3, () =>
      counted(dir, cases, [...command], { NANO_EVALS_PROFILE: "mock" }),
    );
    first ??= seconds;
    printRow(name, seconds, seconds / first, megabytes.toFixed(0));
  }
}

function commands(): void {
  const sizes = [30, 1000].map((count) => {
    const dir = folder();
    writeGolden(dir, casesOf(count));
    for (const extra of [["--shard", "1/2"], ["--shard", "2/2"], [], []]) timed(dir, [...RUN, ...extra]);
    const [after = "", before = "", ...shards] = runFiles(dir);
    const lines = {
      run: ["run", "--profile", "mock"],
      "--help": ["--help"],
      lint: ["lint"],
      report: ["report"],
      "report --format junit": ["report", "--format", "junit"],
      compare: ["compare", before, after],
      merge: ["merge", ...shards],
      accept: ["accept", "--profile", "mock"],
      "prune --case": ["prune", "--case", "case-1"],
      "doctor --profile mock": ["doctor", "--profile", "mock"],
    };
    const times = Object.entries(lines).map(
      ([name, args]) =>
        [name, median(name === "--help" ? 21 : 3, () => timed(dir, [...NANO, ...args])).seconds] as const,
    );
    return [
      ["Node's own start", median(21, () => timed(dir, [process.execPath, "-e", ""])).seconds] as const,
      ...times,
    ];
  });
  printHeading("Seconds", "30 × 10", "1000 × 10");
  for (const [index, [name, seconds]] of (sizes[0] ?? []).entries()) {
    printRow(name, seconds.toFixed(3), sizes[1]?.[index]?.[1].toFixed(3) ?? "");
  }
}

async function watch(): Promise<void> {
  const [dir, cases] = [folder(), casesOf(1000)];
  addEvalite(dir);
  writeGolden(dir, cases);
  printHeading("`evalite watch`, 1000 × 10", "Seconds to the dashboard");
  for (const row of await timeEdits(dir, cases)) printRow(...row);
}

try {
  for (const [name, part] of Object.entries({ peers, scale, commands, watch })) {
    if (positionals.length === 0 || positionals.includes(name)) await part();
  }
} finally {
  rmSync(root, { recursive: true, force: true });
}

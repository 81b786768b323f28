import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { packagePath } from "../src/core/package.ts";
import type { Trial } from "../src/core/trial.ts";
import { newestRun } from "../src/store/find-run.ts";
import { readRun } from "../src/store/read-run.ts";
import { DIFFERENCES } from "./ifeval-differences.ts";
import { INSTRUCTIONS } from "./ifeval-instructions.ts";

const TARGET = 0.99;
const FILES = {
  prompts: "input_data.jsonl",
  answers: "input_response_data_gpt4_20231107_145030.jsonl",
  verdicts: "reference_verdicts.jsonl",
};

const data = resolve(process.argv[2] ?? packagePath("..", "shared", "data", "ifeval"));
if (!Object.values(FILES).every((file) => existsSync(join(data, file)))) {
  console.error(`Usage: npm run bench:ifeval -- <folder>\nThe folder holds ${Object.values(FILES).join(", ")}.`);
  process.exit(2);
}

function rows<Row>(file: string): Row[] {
  return readFileSync(join(data, file), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

type Prompt = { key: number; prompt: string; instruction_id_list: string[]; kwargs: object[] };
const answers = new Map(
  rows<{ prompt: string; response: string }>(FILES.answers).map((row) => [row.prompt, row.response]),
);
const verdicts = new Map(rows<{ key: number; strict: boolean[] }>(FILES.verdicts).map((row) => [row.key, row.strict]));

// One case for each instruction, so that each has a verdict of its own.
const instructions = rows<Prompt>(FILES.prompts).flatMap(({ key, prompt, instruction_id_list, kwargs }) =>
  instruction_id_list.map((kind, index) => ({
    name: `${key} ${kind}`,
    kind,
    reference: verdicts.get(key)?.[index],
    golden: {
      id: `${key}-${index}`,
      input: prompt,
      mock: [answers.get(prompt)],
      assertions: [INSTRUCTIONS[kind]?.(kwargs[index] ?? {})],
    },
  })),
);

async function replay(): Promise<Map<string, Trial | undefined>> {
  const dir = mkdtempSync(join(tmpdir(), "nano-evals-ifeval-"));
  try {
    mkdirSync(join(dir, "golden"));
    writeFileSync(
      join(dir, "golden", "ifeval.json"),
      JSON.stringify(
        instructions.map(({ golden }) => golden),
        null,
        1,
      ),
    );
    const command = [packagePath("dist", "cli", "main.js"), "run", "--profile", "mock", "--repeats", "1", "--dir", dir];
    const { status, stderr } = spawnSync(process.execPath, command, {
      encoding: "utf8",
      stdio: ["ignore", "ignore", "pipe"],
    });
    const { cases, end } = await newestRun(dir).then(readRun, () => ({ cases: [], end: undefined }));
    if (!end || end.stopped) throw new Error(`The run did not finish (exit code ${status}). ${end?.stopped ?? stderr}`);
    return new Map(cases.map(({ id, trials }) => [id, trials[0]]));
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

function describe(trial: Trial | undefined): string {
  const reasons = trial && "verdicts" in trial ? trial.verdicts.map(({ reason }) => reason) : [];
  return `${trial?.outcome.toUpperCase()} (${trial?.fault?.message.split(". ")[0] ?? reasons.join("; ")})`;
}

const trials = await replay();
const differing = instructions.filter(
  ({ golden, reference }) => trials.get(golden.id)?.outcome !== (reference ? "pass" : "fail"),
);

console.log("GPT-4's recorded answers, played by the mock, against IFEval's strict verdicts.\n");
for (const kind of Object.keys(INSTRUCTIONS)) {
  const [all = 0, odd = 0] = [instructions, differing].map((list) => list.filter((one) => one.kind === kind).length);
  console.log(`${kind.padEnd(48)}${String(all - odd).padStart(3)} of ${all}`);
}
for (const { name, golden, reference } of differing) {
  console.log(`\n${name}: reference ${reference ? "PASS" : "FAIL"}, ours ${describe(trials.get(golden.id))}`);
  console.log(`  ${DIFFERENCES[name] ?? "NOT EXPLAINED"}`);
}
const agreed = instructions.length - differing.length;
console.log(
  `\n${agreed} of ${instructions.length} verdicts agree: ${((100 * agreed) / instructions.length).toFixed(2)}%`,
);
process.exitCode = agreed / instructions.length >= TARGET && differing.every(({ name }) => DIFFERENCES[name]) ? 0 : 1;

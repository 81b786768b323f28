import { resolve } from "node:path";
import type { Assessment } from "../analysis/assessment.ts";
import { keyOf } from "../core/feature.ts";
import { whatAnswered } from "../core/fingerprint.ts";
import { relativePath } from "../core/relative-path.ts";
import type { CaseRun, Run } from "../core/run.ts";
import { printable } from "../core/text.ts";
import { factsOf, failuresOf, scoreOf } from "./failures.ts";
import { isSkipped, shorten } from "./wording.ts";

/** GitHub keeps ten errors and ten warnings of a step. */
const MOST_OF_A_LEVEL = 10;
const LONGEST_LINE = 500;

interface Annotation {
  level: "error" | "warning";
  title: string;
  lines: string[];
  one?: CaseRun;
}

function escaped(text: string, special: RegExp): string {
  return printable(text).replace(special, (character) => encodeURIComponent(character));
}

function annotationsOf(run: Run, assessment: Assessment): Annotation[] {
  const cases = failuresOf(run, assessment).map(
    ({ one, result, trial, gates }): Annotation => ({
      level: gates.length > 0 ? "error" : "warning",
      title: `${keyOf(one)} ${scoreOf(result)}`,
      lines: [
        ...factsOf(one, trial).map(([label, text]) => `${label}: ${text}`),
        ...gates.map((name) => `Gate: ${name}`),
      ],
      one,
    }),
  );
  const named = new Set(cases.flatMap(({ level, one }) => (level === "error" ? [one] : [])));
  const gates = assessment.gates
    .filter((gate) => gate.status !== "passed" && !isSkipped(gate) && !assessment.awaitsMerge)
    .map(({ name, status, reason, evidence }): Annotation => {
      const one = evidence[0] && run.cases[evidence[0].position];
      return { level: "error", title: `Gate ${name}: ${status}`, lines: [reason], one };
    })
    .filter(({ one }) => !one || !named.has(one));
  return [...cases, ...gates];
}

/** Workflow commands that mark each failing case at its line: an error where it fails a gate, else a warning. */
export function annotations(run: Run, assessment: Assessment, dir: string): string[] {
  const workspace = process.env.GITHUB_WORKSPACE || process.cwd();
  const command = ({ level, title, lines, one }: Annotation): string => {
    const file = one && relativePath(workspace, resolve(dir, one.file));
    const properties = Object.entries({ file, line: one?.line, title: shorten(title, 200) }).flatMap(([key, value]) =>
      value === undefined ? [] : [`${key}=${escaped(String(value), /[%\n:,]/g)}`],
    );
    const message = [...lines, whatAnswered(run.fingerprint)].map((line) => shorten(line, LONGEST_LINE)).join("\n");
    return `::${level} ${properties.join(",")}::${escaped(message, /[%\n]/g)}`;
  };
  const all = annotationsOf(run, assessment);
  return ["error", "warning"].flatMap((wanted) =>
    all
      .filter(({ level }) => level === wanted)
      .slice(0, MOST_OF_A_LEVEL)
      .map(command),
  );
}

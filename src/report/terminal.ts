import colors from "picocolors";
import type { Assessment, GateResult } from "../analysis/assessment.ts";
import { describeEvidence } from "../analysis/findings.ts";
import { keyOf } from "../core/feature.ts";
import { whatAnswered } from "../core/fingerprint.ts";
import type { Run } from "../core/run.ts";
import { count, someOf } from "../core/text.ts";
import { comparisonLines } from "./comparison.ts";
import { factsOf, failuresOf, scoreOf } from "./failures.ts";
import { clip, columns, firstOf, oneLine, paragraph, section } from "./layout.ts";
import { errorsOf, notesOf, stepToModel } from "./notes.ts";
import { caseLines } from "./terminal-cases.ts";
import { judgeLines } from "./terminal-judge.ts";
import { operationLines, rateBlocks } from "./terminal-rates.ts";
import { baselineFindings, decisionOf, gateReason, isSkipped, placeOf, STATUS_MARKS, totals } from "./wording.ts";

const MOST_LISTED = 10;
const MOST_EVIDENCE = 3;
const MOST_FACTS = 8;
const PAINTS = { passed: colors.green, failed: colors.red, inconclusive: colors.yellow };

function failureLines(run: Run, assessment: Assessment): string[] {
  return firstOf(failuresOf(run, assessment), MOST_LISTED, "failing case", ({ one, result, trial }) => [
    ...paragraph(`  ${colors.red("✗")} `, `${keyOf(one)} ${scoreOf(result)}`, 2),
    colors.dim(`    ${clip(`${placeOf(one)}, trial ${trial.n + 1}`, columns() - 4)}`),
    ...factsOf(one, trial)
      .slice(0, MOST_FACTS)
      .flatMap(([label, text]) => paragraph(`    ${colors.dim(label.padEnd(8))}`, text, 3)),
    ...(trial.screenshot ? [`    ${colors.dim("Picture")} ${oneLine(`.nano-evals/runs/${trial.screenshot}`)}`] : []),
  ]);
}

function errorLines(run: Run, assessment: Assessment): string[] {
  return firstOf(errorsOf(run, assessment), MOST_LISTED, "cause", ({ title, messages, keys }) => [
    ...paragraph(`  ${colors.gray("○")} `, title),
    ...messages.slice(0, MOST_EVIDENCE).flatMap((message) => paragraph("    ", message, 4)),
    ...paragraph("    ", `In ${someOf(keys)}`, 3).map(colors.dim),
  ]);
}

function gateLines({ gates, reason: verdict }: Assessment): string[] {
  const lines = (gate: GateResult): string[] => {
    const mark = isSkipped(gate) ? colors.dim("–") : PAINTS[gate.status](STATUS_MARKS[gate.status]);
    // The reason ends with the first piece of evidence.
    const more = gate.status === "failed" ? gate.evidence.slice(1, MOST_EVIDENCE) : [];
    return [
      ...paragraph(`  ${mark} `, `${gate.name}: ${gateReason(gate)}`, 10),
      ...more.flatMap((piece) => paragraph("    ", `${describeEvidence(piece)}.`, 3)),
    ];
  };
  const decided = gates.filter((gate) => gate.reason !== verdict);
  const notRun = gates.filter((gate) => gate.notRun).map(({ name }) => name);
  const having = (holds: (gate: GateResult) => boolean, noun: string): string[] =>
    firstOf(decided.filter(holds), MOST_LISTED * 2, noun, lines);
  return [
    ...having(({ status }) => status === "passed", "passed gate"),
    ...having(({ partial }) => partial, "undecided gate"),
    ...(notRun.length > 0
      ? paragraph(`  ${colors.dim("–")} `, `Not run, because of the filter: ${someOf(notRun)}.`)
      : []),
    ...having((gate) => gate.status === "inconclusive" && !isSkipped(gate), "inconclusive gate"),
    ...having(({ status }) => status === "failed", "failed gate"),
  ];
}

function verdictLines(run: Run, assessment: Assessment): string[] {
  const { status, reason, overall, comparison } = assessment;
  const steps = [stepToModel(run, assessment) ?? []].flat();
  if (overall.failed > 0) steps.unshift({ why: "See every trial", command: "npx nano-evals report" });
  const decision = `${STATUS_MARKS[status]} ${decisionOf(assessment, run.fingerprint)}.`;
  return [
    ...steps.map(({ why, command }) => `${colors.dim(`${why}:`)} ${colors.cyan(oneLine(command))}`),
    ...(steps.length > 0 ? [""] : []),
    ...paragraph("", whatAnswered(run.fingerprint)).map(run.fingerprint.standIn ? colors.yellow : String),
    ...(comparison?.headline ? paragraph("", `Since the reference: ${comparison.headline}.`) : []),
    ...paragraph("", totals(overall)),
    ...paragraph(`${colors.bold(PAINTS[status](decision))} `, reason),
  ];
}

/** What `run` prints when it ends. The verdict is last, because that is what stays on the screen. */
export function terminalReport(run: Run, assessment: Assessment): string {
  const { header, fingerprint } = run;
  const { overall, comparison } = assessment;
  const scored = overall.rate !== null;
  const timed = ["chrome", "ollama"].includes(fingerprint.backend);
  const bullets = (sentences: string[], noun: string): string[] =>
    firstOf(sentences, MOST_LISTED, noun, (sentence) => paragraph(`  ${colors.dim("•")} `, sentence));
  const findings = baselineFindings(assessment, fingerprint).map(({ feature, summary }) => `${feature}: ${summary}`);
  const blocks = [
    paragraph(`${colors.bold("nano-evals")} `, `${count(overall.listed, "case")} on the profile ${header.profile}`),
    caseLines(run, assessment),
    ...(scored ? rateBlocks(assessment, timed) : []),
    scored && timed ? operationLines(assessment) : [],
    section("Baselines", bullets(findings, "baseline")),
    comparison?.causes.length && scored ? comparisonLines(comparison) : [],
    section("Failing cases", failureLines(run, assessment)),
    section("Errors", errorLines(run, assessment)),
    section("Not covered", bullets(notesOf(run, assessment), "note")),
    judgeLines(run),
    section("Gates", gateLines(assessment)),
    verdictLines(run, assessment),
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

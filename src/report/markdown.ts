import type { Assessment, GateResult } from "../analysis/assessment.ts";
import type { Comparison } from "../analysis/comparison.ts";
import { percent, points } from "../analysis/figures.ts";
import { judgedRates } from "../analysis/judged.ts";
import { keyOf } from "../core/feature.ts";
import { whatAnswered } from "../core/fingerprint.ts";
import type { Run } from "../core/run.ts";
import { count, someOf } from "../core/text.ts";
import { factsOf, failuresOf, scoreOf } from "./failures.ts";
import { oneLine } from "./layout.ts";
import { errorsOf, notesOf, stepToModel } from "./notes.ts";
import * as words from "./wording.ts";

/** With these two, the whole stays under the 65,536 characters of a pull request's comment. */
const MOST_ITEMS = 10;
const LONGEST_LIST = 5000;
const MARKS = { passed: "✅", failed: "❌", inconclusive: "❔" };

/** Anyone's text as text. The word joiner keeps GitHub from reading a mention, an issue, an emoji or an address. */
function plain(text: string, most = 600): string {
  return oneLine(words.shorten(text, most))
    .replace(/[\\`*_~[\]<>|&$]/g, "\\$&")
    .replace(/[@#]|:(?=\S)|\bwww(?=\.)/gi, "$&&#8288;");
}

function code(text: string): string {
  const line = oneLine(words.shorten(text, 300));
  const fence = "`".repeat(1 + Math.max(0, ...(line.match(/`+/g) ?? []).map(({ length }) => length)));
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `\`${line || " "}\``;
}

function firstOf<T>(items: T[], show: (item: T) => string): string {
  let length = 0;
  const lines = items.slice(0, MOST_ITEMS).flatMap((item) => {
    const line = show(item);
    length += line.length;
    return length <= LONGEST_LIST ? [line] : [];
  });
  return `${lines.join("\n")}${items.length > lines.length ? `\n\n… and ${items.length - lines.length} more.` : ""}`;
}

function list<T>(title: string, items: T[], show: (item: T) => string): string[] {
  return items.length === 0 ? [] : [`### ${title}`, firstOf(items, (item) => `- ${show(item)}`)];
}

function gateLine(gate: GateResult): string {
  return `${words.isSkipped(gate) ? "➖" : MARKS[gate.status]} ${code(gate.name)}: ${plain(words.gateReason(gate))}`;
}

function featureTable({ features, baselines }: Assessment): string {
  const baselineOf = new Map(baselines.map(({ feature, paired }) => [feature, paired && percent(paired.before)]));
  const rows = firstOf(features.toSorted(words.lowestFirst), ({ name, cases, rate, interval }) => {
    const cells = [plain(name, 80), cases, words.rateText(rate), words.intervalText(interval), baselineOf.get(name)];
    return `| ${cells.join(" | ")} |`;
  });
  return `| Feature | Cases | Pass rate | 95% interval | Baseline |\n| --- | --: | --: | --: | --: |\n${rows}`;
}

function comparisonList(comparison: Comparison): string[] {
  const moves = words.MOVES.flatMap(([name, title]) => {
    const keys = comparison[name].map(({ key }) => code(words.shorten(key, 80)));
    return keys.length > 0 ? [`${title}: ${someOf(keys)}`] : [];
  });
  const { headline, overall, held, before } = comparison;
  const rate = overall && `Pass rate: ${percent(overall.before)} to ${percent(overall.after)}, ${points(overall)}`;
  const lines = [headline && `**Cause:** ${plain(headline)}`, rate, ...moves, `${count(held, "case")} held.`];
  return list(`Against ${plain(words.sideName(before))}`, lines.filter(Boolean), String);
}

/** A job summary or a pull request's comment. */
export function markdownReport(run: Run, assessment: Assessment): string {
  const { status, reason, overall, gates, comparison } = assessment;
  const open = gates.filter((gate) => gate.status !== "passed");
  const step = stepToModel(run, assessment);
  const blocks = [
    `## ${MARKS[status]} nano-evals: ${words.decisionOf(assessment, run.fingerprint)}`,
    `Profile ${code(run.header.profile)}. ${plain(reason)} ${plain(words.totals(overall))}`,
    `> **What answered.** ${plain(whatAnswered(run.fingerprint))}${step ? ` ${step.why}: ${code(step.command)}` : ""}`,
    ...(comparison ? comparisonList(comparison) : []),
    ...list(
      `Gates: ${gates.length - open.length} of ${gates.length} passed`,
      gates.toSorted(words.worstGateFirst),
      gateLine,
    ),
    ...list("Failing cases", failuresOf(run, assessment), ({ one, result, trial }) =>
      [
        `${code(keyOf(one))} ${scoreOf(result)} (${code(words.placeOf(one))}, trial ${trial.n + 1})`,
        ...factsOf(one, trial)
          .slice(0, 6)
          .map(([label, text]) => `  - ${label}: ${code(text)}`),
      ].join("\n"),
    ),
    ...list("Errors", errorsOf(run, assessment), ({ title, messages }) =>
      [plain(title), ...messages.slice(0, 1).map(code)].join(" "),
    ),
    "### Rates",
    featureTable(assessment),
    ...list(
      "Baselines",
      words.baselineFindings(assessment, run.fingerprint),
      ({ feature, summary }) => `${code(feature)}: ${plain(summary)}`,
    ),
    ...list("Not covered", notesOf(run, assessment), (note) => plain(note)),
    ...list(
      words.JUDGE_TITLE,
      judgedRates(run),
      ({ feature, rubric, text }) =>
        `${code(feature)}, ${code(rubric)}: ${plain(`${text.rate}. ${text.basis}. Answers: ${text.answers}.`)}`,
    ),
  ];
  return blocks.join("\n\n");
}

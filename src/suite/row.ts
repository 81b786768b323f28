import { outOf } from "../analysis/figures.ts";
import { groupBy } from "../analysis/group-by.ts";
import { planned, stability, tally } from "../analysis/tally.ts";
import { type Fingerprint, whatAnswered } from "../core/fingerprint.ts";
import type { CaseRun, Run } from "../core/run.ts";
import { printable, textOf } from "../core/text.ts";
import type { Trial } from "../core/trial.ts";
import { MARKS } from "../report/dots.ts";
import { reasonsOf } from "../report/failures.ts";
import type { Row } from "./protocol.ts";

const COLOURS = { pass: "#16a34a", fail: "#dc2626", error: "#8b8b93", unscored: "#8b8b93" };
const WORDS = { pass: "PASS", fail: "FAIL", error: "ERROR", unscored: "unscored" };
const UNSCORED = { "no-reply": "Unscored: the mock has no reply.", "only-rubrics": "Unscored: it has only rubrics." };
const CELL = 160;

/** The first column of each of our rows. */
export const CASE_COLUMN = "Case";

/** evalite renders Markdown with raw HTML, in which neither a backslash nor a fence keeps text as text. This does. */
export function block(text: string, style = ""): string {
  const escaped = printable(text).replace(/[&<>*_`~$[\]\\\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<div style="white-space:pre-wrap;overflow-wrap:anywhere;${style}">${escaped}</div>`;
}

function shortened(text: string): string {
  return text.length > CELL ? `${text.slice(0, CELL)}…` : text;
}

function marks(trials: Trial[]): string {
  const spans = trials.map(({ outcome }) => `<span style="color:${COLOURS[outcome]}">${MARKS[outcome]}</span>`);
  return `<div style="font-family:monospace;font-size:1.1em;min-width:11ch;overflow-wrap:anywhere">${spans.join("")}</div>`;
}

function reasons(one: CaseRun, trial: Trial): string[] {
  return reasonsOf(one, trial).map(([label, text]) => (label === "Reason" ? text : `${label}: ${text}`));
}

function outputOf({ capture }: CaseRun, { output }: Trial): string {
  if (capture === "metrics") return "(withheld)";
  if (output === undefined) return "(no output)";
  return typeof output === "string" ? output : JSON.stringify(output);
}

/** Trials that came out the same are shown once. */
function trialsOf({ fingerprint }: Run, one: CaseRun): string {
  const alike = groupBy(one.trials, (trial) => [`${trial.outcome}${outputOf(one, trial)}${reasons(one, trial)}`]);
  const groups = [...alike.values()].map((trials) => {
    const first = trials[0] as Trial;
    const title = `${WORDS[first.outcome]}: trial ${trials.map(({ n }) => n + 1).join(", ")}`;
    return [
      block(title, `margin-top:1em;font-weight:600;color:${COLOURS[first.outcome]}`),
      block(outputOf(one, first), "border-left:3px solid #8885;padding-left:.6em;margin:.3em 0"),
      block(reasons(one, first).join("\n"), "opacity:.75"),
    ].join("");
  });
  const input = one.input === undefined ? "" : block(`Input: ${textOf(one.input)}`, "margin-top:1em");
  return `<div>${block(whatAnswered(fingerprint), "opacity:.75")}${input}${groups.join("")}</div>`;
}

/** `judged` is the judge's column, where it is on. */
export function rowOf(run: Run, one: CaseRun, judged?: string): Row {
  const counts = tally(planned(one));
  const rate = stability(counts);
  const why = new Set(one.unscored ? [UNSCORED[one.unscored]] : one.trials.flatMap((trial) => reasons(one, trial)));
  if (one.unfailable) why.add("No output can fail this case.");
  const passed = rate === null ? "no rate" : outOf(counts);
  const columns = {
    [CASE_COLUMN]: `<div>${block(one.id, "font-weight:600")}${block(shortened(one.name ?? one.rule ?? ""), "opacity:.75")}</div>`,
    Trials: `<div>${marks(one.trials)}${block(passed, "opacity:.75")}</div>`,
    Reasons: block([...why].slice(0, 3).map(shortened).join("\n")),
    Baseline: one.baseline && marks([one.baseline]).replace("11ch", "0"),
    Judge: judged === undefined ? undefined : block(judged),
  };
  // evalite takes a suite's headings from its first row, so every row of a feature has the same columns.
  if (run.header.features.find(({ name }) => name === one.feature)?.baseline) columns.Baseline ??= "";
  const shown = Object.entries(columns).flatMap(([label, value]) => (value === undefined ? [] : { label, value }));
  return { columns: shown, rate, trials: trialsOf(run, one) };
}

/** The dashboard shows a score beside this name and nothing else, so the name says when no Nano earned it. */
export function suiteName(feature: string, { backend, standIn }: Fingerprint): string {
  return standIn ? `${feature} (${backend === "mock" || backend === "replay" ? backend : "stand-in"})` : feature;
}

import type { Assessment, CaseResult, GateResult } from "../analysis/assessment.ts";
import { groupBy } from "../analysis/group-by.ts";
import { whatAnswered } from "../core/fingerprint.ts";
import type { CaseRun, Run } from "../core/run.ts";
import { count, printable } from "../core/text.ts";
import type { Trial } from "../core/trial.ts";
import { factsOf, scoreOf } from "./failures.ts";
import { isSkipped, shorten, WHY_UNSCORED } from "./wording.ts";

type Attributes = Record<string, string | number | undefined>;

interface Test {
  attributes: Attributes;
  /** Nothing, when it passed. */
  result?: { kind: "failure" | "error" | "skipped"; message: string; detail?: string };
  log?: string;
}

/** XML has no way to write a lone surrogate, U+FFFE or U+FFFF. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function element(name: string, attributes: Attributes, inner = ""): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${escaped(String(value))}"`,
  );
  return `<${name}${written.join("")}${inner ? `>${inner}</${name}>` : "/>"}`;
}

function describe(one: CaseRun, outcome: Trial["outcome"]): string | undefined {
  const trial = one.trials.find((trial) => trial.outcome === outcome && !trial.extra);
  const facts = trial && factsOf(one, trial).map(([label, text]) => `${label}: ${shorten(text, 2000)}`);
  return facts && [`Trial ${trial.n + 1}: ${outcome.toUpperCase()}`, ...facts].join("\n");
}

function caseTest(one: CaseRun, result: CaseResult): Test {
  const time = (one.trials.reduce((sum, { totalMs }) => sum + (totalMs ?? 0), 0) / 1000).toFixed(3);
  const attributes = { classname: one.feature, name: one.id, file: one.file, line: one.line, time };
  const error = describe(one, "error");
  if (result.failed > 0) {
    const detail = describe(one, "fail");
    return { attributes, result: { kind: "failure", message: scoreOf(result), detail }, log: error };
  }
  if (error) return { attributes, result: { kind: "error", message: count(result.errored, "ERROR"), detail: error } };
  if (one.unscored) return { attributes, result: { kind: "skipped", message: WHY_UNSCORED[one.unscored] } };
  return { attributes, result: result.rate === null ? { kind: "error", message: "It got no trial." } : undefined };
}

function gateTest(gate: GateResult, awaitsMerge: boolean): Test {
  const kind = awaitsMerge || isSkipped(gate) ? "skipped" : gate.status === "failed" ? "failure" : "error";
  const result = gate.status === "passed" ? undefined : ({ kind, message: gate.reason } as const);
  return { attributes: { classname: "gates", name: gate.name }, result };
}

function counts(tests: Test[]): Attributes {
  const having = (kind: string): number => tests.filter(({ result }) => result?.kind === kind).length;
  return { tests: tests.length, failures: having("failure"), errors: having("error"), skipped: having("skipped") };
}

function testElement({ attributes, result, log }: Test): string {
  const outcome = result ? element(result.kind, { message: result.message }, escaped(result.detail ?? "")) : "";
  return element("testcase", attributes, outcome + (log ? element("system-err", {}, escaped(log)) : ""));
}

/** A suite for each feature and one for the gates. A FAIL is a failure; an ERROR or an undecided gate is an error. */
export function junitReport(run: Run, assessment: Assessment): string {
  const cases = run.cases.flatMap((one, position) => {
    const result = assessment.cases[position] as CaseResult;
    return result.elsewhere ? [] : [{ feature: one.feature, ...caseTest(one, result) }];
  });
  const gates = assessment.gates.map((gate) => gateTest(gate, assessment.awaitsMerge));
  const answered = whatAnswered(run.fingerprint);
  const properties = Object.entries({ answered, profile: run.header.profile, run: run.header.id })
    .map(([name, value]) => element("property", { name, value }))
    .join("");
  const suites = [...groupBy(cases, ({ feature }) => [feature]), ["gates", gates] as const].map(([name, tests]) =>
    element(
      "testsuite",
      { name, ...counts(tests), timestamp: run.header.started.slice(0, 19) },
      `\n${[element("properties", {}, properties), ...tests.map(testElement)].join("\n")}\n`,
    ),
  );
  const all = { name: `nano-evals. ${answered}`, ...counts([...cases, ...gates]) };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("testsuites", all, `\n${suites.join("\n")}\n`)}`;
}

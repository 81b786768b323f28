import { STATES } from "../core/apis.ts";
import type { FeatureRecord } from "../core/run.ts";
import { count } from "../core/text.ts";
import { baselinePair, baselinesOf } from "./baselines.ts";
import { outOf, percent } from "./figures.ts";
import { evidenceOf, type Finding, type Scope } from "./findings.ts";
import { overCases } from "./intervals.ts";
import { newFailures } from "./new-failures.ts";
import { rubricsDecided } from "./rubrics-decided.ts";
import { meets } from "./tally.ts";

function passRate({ gate, members }: Scope, least: number): Finding[] {
  const { rate, cases } = overCases(members.map(({ result }) => result.rate));
  if (rate === null) return [{ status: "inconclusive", reason: "There is no pass rate." }];
  const figure = `The pass rate is ${percent(rate, least)} over ${count(cases, "case")}`;
  if (meets(rate, least)) return [{ status: "passed", reason: `${figure}, and needs ${percent(least, rate)}.` }];
  const evidence = members
    .filter(({ result }) => result.rate !== null && !meets(result.rate, least))
    .sort((a, b) => (a.result.rate ?? 0) - (b.result.rate ?? 0))
    .map((member) => evidenceOf(gate, member, `passed ${outOf(member.result)}`));
  return [{ status: "failed", reason: `${figure}, under ${percent(least, rate)}.`, evidence }];
}

function supportedCases({ gate, members }: Scope, least: number): Finding[] {
  // Where nothing answered at all the machine is at fault, and the release is neither good nor bad.
  if (members.every(({ result }) => result.rate === null)) {
    return [{ status: "inconclusive", reason: "No case shows which APIs are supported." }];
  }
  const tried = members.filter(({ one }) => one.trials.length > 0);
  const evidence = tried.flatMap((member) => {
    const { trials, state: expected } = member.one;
    const odd = trials.find(({ state }) => state !== undefined && state !== expected);
    return odd ? [evidenceOf(gate, member, `found its API ${odd.state}, not ${expected}`, (one) => one === odd)] : [];
  });
  const supported = tried.length - evidence.length;
  const share = supported / tried.length;
  const figure = `${supported} of ${count(tried.length, "case")} supported (${percent(share, least)})`;
  if (meets(share, least)) return [{ status: "passed", reason: `${figure}, with ${percent(least)} needed.` }];
  return [{ status: "failed", reason: `${figure}, under ${percent(least)}.`, evidence }];
}

function featuresOf({ run, members }: Scope): FeatureRecord[] {
  const names = new Set(members.map(({ one }) => one.feature));
  return run.header.features.filter(({ name }) => names.has(name));
}

function coversStates(scope: Scope): Finding[] {
  const gaps = featuresOf(scope).flatMap(({ name, states }): Finding[] => {
    const missing = STATES.filter((state) => !states.includes(state));
    const reason = `${name} has no case with state: ${missing.join(", ")}.`;
    return missing.length > 0 ? [{ status: "failed", reason }] : [];
  });
  return gaps.length > 0 ? gaps : [{ status: "passed", reason: "Every availability state has a case." }];
}

const BY_BASELINE = { yes: "passed", no: "failed", unclear: "inconclusive" } as const;

function beatsBaseline(scope: Scope): Finding[] {
  const { run, gate, members } = scope;
  const without = featuresOf(scope)
    .filter(({ baseline }) => baseline === undefined)
    .map(({ name }): Finding => ({ status: "inconclusive", reason: `${name} has no \`baseline:\` to beat.` }));
  const cases = members.map(({ one }) => one);
  const compared = baselinesOf(run, cases).flatMap(({ feature, earnsItsPlace, missing, summary }): Finding[] => {
    const evidence = members
      .filter(({ one, result }) => one.feature === feature && baselinePair(one)[0] === 1 && result.failed > 0)
      .sort((a, b) => (a.result.rate ?? 0) - (b.result.rate ?? 0))
      .map((member) => evidenceOf(gate, member, `passed ${outOf(member.result)}, where the baseline passes`));
    const status = BY_BASELINE[earnsItsPlace ?? "unclear"];
    const gap = `The baseline of ${feature} was not scored on ${count(missing, "case")}.`;
    return [
      { status, reason: `${feature}: ${summary}`, evidence },
      ...(missing > 0 ? [{ status: "inconclusive" as const, reason: gap }] : []),
    ];
  });
  return [...without, ...compared];
}

/** What each rule of a gate says. */
export function applyRules(scope: Scope): Finding[] {
  const { gate } = scope;
  return [
    ...(gate.allowed_new_failures === undefined ? [] : newFailures(scope, gate.allowed_new_failures)),
    ...(gate.minimum_pass_rate === undefined ? [] : passRate(scope, gate.minimum_pass_rate)),
    ...(gate.minimum_supported_cases === undefined ? [] : supportedCases(scope, gate.minimum_supported_cases)),
    ...(gate.covers_states ? coversStates(scope) : []),
    ...(gate.beats_baseline ? beatsBaseline(scope) : []),
    ...(gate.rubrics_decided ? rubricsDecided(scope) : []),
  ];
}

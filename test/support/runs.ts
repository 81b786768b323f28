import type { CaseRun, Run } from "../../src/core/run.ts";
import type { Trial } from "../../src/core/trial.ts";

/** Trials from letters: P passed, F failed, E errored. Lower case marks an extra trial. */
export function trials(letters: string): Trial[] {
  return [...letters].map((letter, n) => {
    const common = {
      n,
      request: "r",
      state: "available",
      totalMs: 10,
      extra: letter !== letter.toUpperCase() || undefined,
    } as const;
    if (/e/i.test(letter))
      return { ...common, outcome: "error", fault: { cause: "machine", name: "UnknownError", message: "broke" } };
    const pass = /p/i.test(letter);
    const verdicts = [{ pass, reason: pass ? "equal" : 'found "no"' }];
    return { ...common, outcome: pass ? "pass" : "fail", output: pass ? "yes" : "no", verdicts };
  });
}

export function aCase(id: string, letters: string, rest: Partial<CaseRun> = {}): CaseRun {
  return {
    feature: "f",
    id,
    slices: [],
    file: "golden/f.yaml",
    line: 1,
    private: false,
    capture: "full",
    subject: "api",
    state: "available",
    input: `input of ${id}`,
    assertions: [{ check: "equals", label: "equals: yes" }],
    rubrics: [],
    hashes: { request: "r", definition: "d" },
    trials: trials(letters),
    judgements: [],
    decisions: [],
    ...rest,
  };
}

export function aRun(cases: CaseRun[], header: Partial<Run["header"]> = {}, rest: Partial<Run> = {}): Run {
  const names = [...new Set(cases.map(({ feature }) => feature))];
  return {
    header: {
      id: "20270101T000000000-0000",
      started: "2027-01-01T00:00:00.000Z",
      profile: "mock",
      commit: "unknown",
      repeats: 10,
      quick: false,
      watch: false,
      filters: {},
      gates: [],
      errorBudget: 0.05,
      features: names.map((name) => ({
        name,
        file: `golden/${name}.yaml`,
        clauses: [],
        states: ["available"],
        filteredOut: [],
        filteredOutSlices: [],
      })),
      unverified: [],
      redaction: "",
      caseCount: cases.length,
      ...header,
    },
    fingerprint: {
      backend: "mock",
      standIn: true,
      browser: "Chromium",
      browserVersion: "156.0.0.0",
      model: "mock",
      modelVersion: "unknown",
      performanceClass: "unknown",
      flags: [],
      os: "linux x64",
      features: Object.fromEntries(names.map((name) => [name, { hash: "h", sampling: "unknown" }])),
    },
    cases,
    end: { at: "2027-01-01T00:01:00.000Z" },
    ...rest,
  };
}

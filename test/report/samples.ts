import type { Run } from "../../src/core/run.ts";
import { aCase, aRun, trials } from "../support/runs.ts";

export const CHROME = {
  backend: "chrome",
  standIn: false,
  browser: "Chrome",
  browserVersion: "157.0.1.0",
  model: "v3Nano",
  modelVersion: "2",
} as const;

/** A run on a newer Chrome than its reference's, in which `lid` has broken and `flaky` had one FAIL and one ERROR. */
export function brokenRun(): Run {
  const assertions = [{ check: "matches", label: "matches: never open", clause: "keep warnings" }];
  const lid = aCase("lid", "FFFFFFFFFF", {
    slices: ["warning"],
    line: 12,
    rule: "It still warns.",
    assertions,
    request: { api: "summarizer", options: { type: "tldr" }, input: "Do not open the lid.", callOptions: {} },
    rubrics: [{ rubric: "faithful", sentence: false }],
    judgements: [{ rubric: 0, trials: [0], outcome: "fail", rationale: "It reverses the warning." }],
    decisions: [{ rubric: 0, trials: [0], outcome: "fail", by: "ana", at: "2027-01-02T10:00", rationale: "Unsafe." }],
    baseline: trials("P")[0],
  });
  for (const trial of lid.trials) trial.output = "You can open the lid.";
  const steady = aCase("steady", "PPPPPPPPPP", { feature: "g", slices: ["short"] });
  const flaky = aCase("flaky", "PPPPPPPPFE", { feature: "g", slices: ["short"], line: 30 });
  const gates = [{ name: "warnings_hold", slices: ["warning"], allowed_new_failures: 0 }];
  const run = aRun([lid, steady, flaky], { profile: "chrome", gates });
  Object.assign(run.header.features[0] ?? {}, {
    baseline: "original",
    clauses: [
      { kind: "must", text: "keep warnings", tested: true },
      { kind: "must_not", text: "invent guarantees", tested: false },
    ],
  });
  const fingerprint = { ...run.fingerprint, ...CHROME };
  const { hashes } = lid;
  return {
    ...run,
    fingerprint,
    judge: { model: "qwen3", digest: "d", cloud: false, rubrics: {} },
    reference: {
      format: 1,
      profile: "chrome",
      runs: ["earlier"],
      fingerprint: { ...fingerprint, browserVersion: "156.0.1.0", modelVersion: "1" },
      cases: {
        "f/lid": { passed: 30, failed: 0, hashes, output: "You can never open the lid." },
        "g/steady": { passed: 30, failed: 0, hashes },
        "g/flaky": { passed: 27, failed: 3, hashes },
      },
    },
  };
}

export const HOSTILE = [
  "</script><img src=x onerror=alert(1)><!--",
  "]]>&amp;\"'`` | [a](https://example.com) @team #1 :x: www.example.com a@example.com",
  "\n::error::forged ##[error]forged\r\u001b[2J\u0000\u202e\ud800\uffff 日本語の幅広い文字",
].join(" ");

/** `brokenRun` with `text` after every name and every piece of content. */
export function runWith(text: string): Run {
  const words =
    /^(f|g|lid|steady|flaky|warning|short|warnings_hold|faithful|ana|qwen3|tldr|broke|UnknownError|Chrome|v3Nano|linux x64|golden\/.*|Unsafe\.|no|yes|equal|.+ .+)$/;
  const marked = (word: string) => (words.test(word) ? word + text : word);
  return JSON.parse(JSON.stringify(brokenRun()), (key, value) => {
    if (typeof value === "string") return key === "profile" ? value + text : marked(value);
    if (!["features", "cases"].includes(key) || Array.isArray(value)) return value;
    const entries = Object.entries(value);
    return Object.fromEntries(entries.map(([name, inner]) => [name.split("/").map(marked).join("/"), inner]));
  });
}

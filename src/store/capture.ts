import { withinDeadline } from "../core/deadline.ts";
import type { Json } from "../core/json.ts";
import type { CaseRecord } from "../core/run.ts";
import { replaceSensitive } from "../core/sensitive.ts";
import type { Call, Trial } from "../core/trial.ts";
import type { Entry } from "./entries.ts";

const WITHHELD = "(withheld)";

/** What becomes of content: `text` for what must stay a string, `value` for what may be left out. */
interface Policy {
  text(text: string): string;
  value(value: Json | undefined): Json | undefined;
}

const withholding: Policy = { text: () => WITHHELD, value: () => undefined };

function redacting(patterns: string[]): Policy {
  const own = patterns.map((pattern) => new RegExp(pattern, "giu"));
  const withoutOwn = (original: string): string =>
    own.reduce((rest, pattern) => rest.replace(pattern, "[redacted]"), original);
  const text = (original: string): string =>
    replaceSensitive(
      own.length ? withinDeadline("A pattern of the profile's redact", () => withoutOwn(original)) : original,
      ({ kind }) => `[${kind}]`,
    );
  const value = (original: Json): Json => {
    if (original === null || typeof original === "boolean") return original;
    if (typeof original === "string") return text(original);
    // A card or phone number may be a JSON number. A fraction, such as a confidence, is neither.
    if (typeof original === "number") {
      return Number.isInteger(original) && text(String(original)) !== String(original)
        ? text(String(original))
        : original;
    }
    if (Array.isArray(original)) return original.map(value);
    return Object.fromEntries(Object.entries(original).map(([key, inner]) => [text(key), value(inner)]));
  };
  return { text, value: (original) => (original === undefined ? undefined : value(original)) };
}

function captureRequest<R extends Pick<Call, "options" | "input" | "callOptions">>(request: R, { value }: Policy): R {
  return {
    ...request,
    options: value(request.options) ?? {},
    input: value(request.input) ?? null,
    callOptions: value(request.callOptions) ?? {},
  };
}

/** An exception's name is kept where it is plainly a class's name, which code is free to replace with any text. */
function captureException<E extends { name: string; message: string }>(error: E, { text }: Policy): E {
  return {
    ...error,
    name: /^[A-Za-z]*Error$/.test(error.name) ? error.name : text(error.name),
    message: text(error.message),
  };
}

function captureCase(record: CaseRecord, policy: Policy): CaseRecord {
  const kept = (text: string | undefined): string | undefined => policy.value(text) as string | undefined;
  return {
    ...record,
    name: kept(record.name),
    rule: kept(record.rule),
    input: policy.value(record.input),
    expected: policy.value(record.expected),
    request: record.request && captureRequest(record.request, policy),
    assertions: record.assertions.map((one) => ({ ...one, label: kept(one.label) ?? one.check })),
    rubrics: record.rubrics.map((one) => (one.sentence ? { ...one, rubric: policy.text(one.rubric) } : one)),
  };
}

function captureTrial(trial: Trial, policy: Policy): Trial {
  return {
    ...trial,
    output: policy.value(trial.output),
    blocked: trial.blocked?.map(policy.text),
    calls: trial.calls?.map((call) => ({
      ...captureRequest(call, policy),
      output: policy.value(call.output),
      error: call.error && captureException(call.error, policy),
    })),
    ...(trial.fault && { fault: captureException(trial.fault, policy) }),
    ...("verdicts" in trial && {
      verdicts: trial.verdicts.map(({ pass, reason }) => ({ pass, reason: policy.text(reason) })),
    }),
  };
}

function captureAnswer<A extends { rationale?: string; error?: string }>(answer: A, { text, value }: Policy): A {
  return { ...answer, rationale: value(answer.rationale), error: answer.error && text(answer.error) };
}

/** The one point at which content is withheld or redacted. All that is written or shown has passed through it. */
export function capturing(patterns: string[], caseOf: (key: string) => CaseRecord): (entry: Entry) => Entry {
  const policies = { full: undefined, redacted: redacting(patterns), metrics: withholding };
  return (entry) => {
    if (entry.type !== "case" && !("key" in entry)) return entry;
    const policy = policies[(entry.type === "case" ? entry.case : caseOf(entry.key)).capture];
    if (!policy) return entry;
    if (entry.type === "case") return { ...entry, case: captureCase(entry.case, policy) };
    if (entry.type === "judgement") return { ...entry, judgement: captureAnswer(entry.judgement, policy) };
    if (entry.type === "decision") return { ...entry, decision: captureAnswer(entry.decision, policy) };
    return { ...entry, trial: captureTrial(entry.trial, policy) };
  };
}

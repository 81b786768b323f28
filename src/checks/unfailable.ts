import type { Assertion } from "../core/assertion.ts";
import type { Case } from "../core/feature.ts";
import type { Json } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";

const STRING = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g;
const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const PARAMETERS = /^(?:async\b)?\s*(?:(?<lone>[\w$]+)\s*=>|[\w$\s]*\((?<list>[\w$,\s]*)\))/;
/** With only these words a function can ask for the output's type, its length, or whether it is a literal. */
const SHALLOW = new Set(
  "return true false null undefined void typeof length trim String Boolean pass reason if else".split(" "),
);

/**
 * Outputs among which a function is sure to reject one if it rejects any. No such list exists for a function that
 * reads the text or calls other code: `(output) => !BANNED.test(output)` passes whatever we try, yet can fail.
 */
function decisiveOutputs(source: string): string[] | undefined {
  const head = PARAMETERS.exec(source);
  if (!head || /\[native code\]|\barguments\b/.test(source)) return undefined;
  const parameters = (head.groups?.lone ?? head.groups?.list ?? "").split(",").map((name) => name.trim());
  const body = source.slice(head[0].length);
  const code = body.replace(STRING, "");
  const names = code.match(NAME) ?? [];
  if (!names.every((name) => SHALLOW.has(name) || parameters.includes(name)) || /[[`/%]/.test(code)) return undefined;
  const literals = (body.match(STRING) ?? []).map((literal) => literal.slice(1, -1));
  if (literals.some((literal) => literal.includes("\\"))) return undefined;
  const lengths = (code.match(/\d+(?:e\d+)?/g) ?? []).map((length) => Math.min(+length, LIMITS.outputCharacters));
  return ["", " ", ...literals, ...[1, ...lengths, LIMITS.outputCharacters].map((length) => "x".repeat(length))];
}

async function acceptsAll(assertion: Assertion, { subject, input, expected }: Case): Promise<boolean> {
  if (assertion.vacuous) return assertion.vacuous();
  const texts = decisiveOutputs(String(assertion.argument));
  if (!texts) return false;
  const others: Json[] = subject.kind === "api" ? [] : [null, 0, false, [], {}];
  if (subject.kind === "api" && /proofreader|detector/.test(subject.request.api)) others.push([], {});
  for (const output of [...texts, ...others, ...(expected === undefined ? [] : [expected])]) {
    try {
      if (!(await assertion.run({ output, input, expected, blocked: [] })).pass) return false;
    } catch {
      // A check that throws is reported as such, by the trial on which it does.
      return false;
    }
  }
  return true;
}

/** Whether it is certain that no output can fail the case. A weak case that some output would fail is left to lint. */
export async function unfailable(one: Case): Promise<boolean> {
  for (const assertion of one.assertions) if (!(await acceptsAll(assertion, one))) return false;
  return one.assertions.length > 0;
}

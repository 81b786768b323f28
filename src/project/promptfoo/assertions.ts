import { compileAssertion } from "../../checks/compile.ts";
import type { Json, JsonObject } from "../../core/json.ts";
import { parseYaml } from "../formats/yaml.ts";
import type { Site } from "../site.ts";
import { isRecord } from "../source.ts";
import { asText, fillTemplate } from "../template.ts";
import { hasLogic, noteOthers, resolved } from "./read.ts";

const listed = (value: Json): Json[] =>
  Array.isArray(value)
    ? value
    : asText(value)
        .split(",")
        .map((item) => item.trim());
const anyOf =
  (check: string) =>
  (value: Json): JsonObject => ({ any: listed(value).map((item) => ({ [check]: item })) });

function wordCount(value: Json): JsonObject {
  const { min, max } = isRecord(value) ? value : { min: Number(value), max: Number(value) };
  return { all: [...(min ? [{ min_words: min }] : []), ...(max ? [{ max_words: max }] : [])] };
}

/** promptfoo's `contains` minds letter case, and its `icontains` does not. */
const CHECKS = new Map<string, (value: Json, threshold: Json) => JsonObject>([
  ["equals", (value) => ({ equals: value })],
  ["contains", (value) => ({ contains_exact: value })],
  ["icontains", (value) => ({ contains: value })],
  ["contains-all", (value) => ({ contains_exact: listed(value) })],
  ["icontains-all", (value) => ({ contains: listed(value) })],
  ["contains-any", anyOf("contains_exact")],
  ["icontains-any", anyOf("contains")],
  // Between slashes, so that a pattern which has its own keeps them.
  ["regex", (value) => ({ matches: value && `/${value}/` })],
  ["starts-with", (value) => ({ matches: value && `^${asText(value).replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}` })],
  [
    "is-json",
    (value): JsonObject =>
      value
        ? { json_schema: typeof value === "string" ? (parseYaml(value, "").value as Json) : value }
        : { json: true },
  ],
  ["latency", (_, threshold) => ({ max_ms: threshold })],
  ["levenshtein", (value, threshold) => ({ edit_distance: { from: value, max: threshold ?? 5 } })],
  ["word-count", wordCount],
]);

const SENTENCES = new Map([
  ["llm-rubric", ""],
  ["g-eval", ""],
  ["model-graded-closedqa", ""],
  ["factuality", "The output is consistent with this: "],
  ["model-graded-factuality", "The output is consistent with this: "],
]);

function opposite(check: JsonObject): JsonObject {
  const [name, argument] = Object.entries(check)[0] as [string, Json];
  return name.startsWith("contains") && !Array.isArray(argument) ? { [`not_${name}`]: argument } : { not: check };
}

function filled(value: Json, vars: JsonObject): Json {
  if (Array.isArray(value)) return value.map((item) => filled(item, vars));
  return typeof value === "string" ? fillTemplate(value, vars) : value;
}

/** Our assertions for one of promptfoo's. Where there are none, the reason is noted at its site. */
export function translateAssertion(site: Site, vars: JsonObject): Json[] {
  const written = (isRecord(site.value) ? site.value : {}) as JsonObject;
  const [type, threshold] = [String(written.type ?? Object.keys(written)[0]), written.threshold ?? null];
  const base = type.replace(/^not-/, "");
  const leftOut = (why: string): [] => {
    site.report(`The assertion "${type}" is left out: ${why}.`);
    return [];
  };
  if (written.transform) return leftOut("it reads a transformed output");
  if (written.weight === 0) return leftOut("with a weight of 0 it always passes");
  if (type === "assert-set") {
    if (threshold !== null)
      site.at("threshold").report("Every assertion of a set must pass: its threshold is left out.");
    return site.at("assert").items.flatMap((inner) => translateAssertion(inner, vars));
  }
  if (!CHECKS.has(base) && !SENTENCES.has(base))
    return leftOut(
      /^(javascript|python|ruby)$/.test(base)
        ? 'write it as "check" in a TypeScript golden file'
        : "no check does the same",
    );
  const raw = resolved(site.at("value"));
  if (raw === undefined) return leftOut("its value is in a file that cannot be read as data");
  if ([raw].flat().some((text) => typeof text === "string" && hasLogic(text, vars)))
    return leftOut("its value is a template that needs more than the test's own vars");
  const value = filled(raw, vars);
  noteOthers(
    site,
    ["type", "value", ...(base === "latency" || base === "levenshtein" ? ["threshold"] : [])],
    "an assertion",
  );

  const lead = SENTENCES.get(base);
  if (lead !== undefined) {
    if (!value) return leftOut("it has no value");
    site.report(`"${type}" becomes a sentence, which the judge or a person answers and no gate's pass rate counts.`);
    return [value]
      .flat()
      .map((one) => ({ sentence: `${base === type ? "" : "This is not so: "}${lead}${asText(one).trim()}` }));
  }
  try {
    if (value === null && base === "equals") return leftOut("it has no value");
    const check = CHECKS.get(base)?.(value, threshold) as JsonObject;
    const [name, argument] = Object.entries(check)[0] as [string, Json];
    const { problems } = compileAssertion(name, argument);
    return problems
      ? leftOut(String(problems[0]?.message).replace(/\.$/, ""))
      : [base === type ? check : opposite(check)];
  } catch {
    return leftOut("its value cannot be read");
  }
}

import { createRequire } from "node:module";
import type { Ajv, ValidateFunction } from "ajv";
import type { Json } from "../core/json.ts";
import { withinDeadline } from "./deadline.ts";

/** What is wrong with a value, or nothing. */
export type Validate = (value: Json) => string | undefined;

const DIALECTS = { "2020-12": "ajv/dist/2020.js", "2019-09": "ajv/dist/2019.js", "draft-07": "ajv" };
const engines = new Map<string, Ajv>();
const compiled = new Map<string, Validate>();

function engineFor(module: string): Ajv {
  const Engine: typeof Ajv = createRequire(import.meta.url)(module).default;
  // Strict about keywords, since a misspelt one would accept anything.
  const options = { strictTypes: false, strictTuples: false, addUsedSchema: false, logger: false } as const;
  const engine =
    engines.get(module) ?? new Engine({ ...options, validateFormats: false }).addVocabulary(["x-guidance"]);
  engines.set(module, engine);
  return engine;
}

function describe({ errors }: ValidateFunction): string {
  const { instancePath, message, params } = errors?.at(-1) ?? {};
  const detail = params?.additionalProperty ?? params?.allowedValues?.join(", ");
  return `${instancePath || "the value"} ${message}${detail === undefined ? "" : `: ${detail}`}`;
}

function compile({ $schema, ...schema }: Record<string, unknown>, source: string): Validate {
  const named = Object.entries(DIALECTS).find(([dialect]) => String($schema).includes(dialect))?.[1];
  const fitting = /"items":\[/.test(source) ? DIALECTS["draft-07"] : DIALECTS["2020-12"];
  if (schema.$async) throw new Error("$async is not supported");
  const validate = engineFor(named ?? fitting).compile(schema);
  // Without these keywords, validation is linear in the value and needs no deadline.
  const risky = /"(?:pattern|patternProperties|uniqueItems|\$\w*[rR]ef)":/.test(source);
  return (value) =>
    (risky ? withinDeadline("The schema", () => validate(value)) : validate(value)) ? undefined : describe(validate);
}

export function compileSchema(schema: Record<string, unknown>): Validate {
  const source = JSON.stringify(schema);
  try {
    const validate = compiled.get(source) ?? compile(schema, source);
    compiled.set(source, validate);
    return validate;
  } catch (error) {
    throw new Error(`The JSON schema is broken: ${(error as Error).message.replace("strict mode: ", "")}.`);
  }
}

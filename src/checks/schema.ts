import { createRequire } from "node:module";
import type { Ajv, ValidateFunction } from "ajv";
import { z } from "zod";
import { withinDeadline } from "../core/deadline.ts";
import type { Json } from "../core/json.ts";

/** What is wrong with a value, or nothing. */
export type Validate = (value: Json) => string | undefined;

const DIALECTS = { "2020-12": "ajv/dist/2020.js", "2019-09": "ajv/dist/2019.js", "draft-07": "ajv" };
const engines = new Map<string, Ajv>();
const compiled = new Map<string, Validate>();

function formats(): Record<string, (text: string) => boolean> {
  const schemas = {
    date: z.iso.date(),
    "date-time": z.iso.datetime({ offset: true }),
    time: z.string().regex(/^(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)?$/),
    duration: z.iso.duration(),
    email: z.email(),
    hostname: z.hostname(),
    ipv4: z.ipv4(),
    ipv6: z.ipv6(),
    uri: z.url(),
    uuid: z.guid(),
  };
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [name, (text: string) => schema.safeParse(text).success]),
  );
}

function engineFor(module: string): Ajv {
  const Engine: typeof Ajv = createRequire(import.meta.url)(module).default;
  // Strict about keywords, since a misspelt one would accept anything.
  const options = { strictTypes: false, strictTuples: false, addUsedSchema: false, logger: false } as const;
  const engine = engines.get(module) ?? new Engine({ ...options, formats: formats() }).addVocabulary(["x-guidance"]);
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
  const risky = /"(?:format|pattern|patternProperties|uniqueItems|\$\w*[rR]ef)":/.test(source);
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
    throw new Error(
      `The JSON schema is broken: ${(error as Error).message.replace(/strict mode: | ignored(?= in schema)/, "")}.`,
    );
  }
}

import { z } from "zod";
import { bounds, compiledBy, describeBounds, on, within } from "../arguments.ts";
import { defineCheck } from "../define.ts";
import { jsonOf } from "../json-value.ts";
import { compileSchema } from "../schema.ts";
import { quote } from "../text/quote.ts";

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

export const jsonChecks = [
  defineCheck({
    name: "json",
    summary: "The output parses as JSON. A code fence around it fails, as it would in `JSON.parse`.",
    argument: on,
    example: true,
    run(_text, _on, { output }) {
      const { problem } = jsonOf(output);
      return { pass: !problem, reason: problem ?? "valid JSON" };
    },
  }),
  defineCheck({
    name: "json_schema",
    summary: "The output is JSON that fits this JSON Schema.",
    argument: z.record(z.string(), z.unknown()).transform(compiledBy(compileSchema)),
    example: { type: "object", required: ["city"] },
    run(_text, validate, { output }) {
      const json = jsonOf(output);
      const problem = json.problem ?? validate(json.value as never);
      return { pass: !problem, reason: problem ?? "fits the schema" };
    },
  }),
  defineCheck({
    name: "range",
    summary: "The whole output is a number within these bounds, ends included.",
    argument: bounds,
    example: { min: 1, max: 5 },
    run(text, wanted) {
      const written = text.normalize("NFKC").trim().replace("−", "-");
      if (!NUMBER.test(written)) return { pass: false, reason: `not a number: ${quote(text.trim())}` };
      return { pass: within(Number(written), wanted), reason: `found ${written}, expected ${describeBounds(wanted)}` };
    },
  }),
];

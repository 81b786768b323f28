import { z } from "zod";
import type { Json, JsonObject } from "../core/json.ts";
import type { Request } from "../core/subject.ts";
import type { Attachments } from "./attachments.ts";
import type { Setup } from "./setup.ts";
import type { Site } from "./site.ts";
import { isRecord } from "./source.ts";
import { validate } from "./validate.ts";
import { listOf } from "./written.ts";

const MEDIA = ["image", "audio"] as const;

const messagesSchema = z.array(
  z.strictObject({
    role: z.enum(["system", "user", "assistant"]),
    content: z.union([z.string(), z.array(z.strictObject({ type: z.enum(["text", ...MEDIA]), value: z.string() }))]),
    prefix: z.boolean().optional(),
  }),
);

export function isMessages(input: Json): boolean {
  return Array.isArray(input) && input.some((item) => isRecord(item) && "role" in item);
}

/** Adds what only the Prompt API takes. The input of `request` is text, unless it is the case's own messages. */
export function promptRequest(
  request: Request,
  setup: Setup,
  system: string | undefined,
  own: Site,
  files: Attachments,
): Request {
  const { values, siteOf, layers } = setup;
  const [options, callOptions] = [{ ...request.options }, { ...request.callOptions }];
  const used = new Set<string>();

  function part(type: string, value: string, site: Site): JsonObject {
    if (type === "text") return { type, value };
    used.add(type);
    return { type, value: files.media(value, site) ?? null };
  }

  function messages(site: Site): JsonObject[] {
    return (validate(messagesSchema, site) ?? []).map(({ content, ...rest }, index) => ({
      ...rest,
      content:
        typeof content === "string"
          ? content
          : content.map(({ type, value }, at) => part(type, value, site.at(index, "content", at, "value"))),
    }));
  }

  let input: string | JsonObject[] = typeof request.input === "string" ? request.input : messages(own.at("input"));
  const attached = MEDIA.flatMap((type) =>
    listOf(values[type]).map((name, at) => part(type, name, siteOf(type).at(at))),
  );
  if (attached.length > 0) {
    if (typeof input !== "string")
      own.at("input").report("With messages as the input, put images and audio in their content.");
    else input = [{ role: "user", content: [...(input ? [{ type: "text", value: input }] : []), ...attached] }];
  }

  const earlier = layers.findLast(({ value }) => value.options?.initialPrompts)?.site.at("options", "initialPrompts");
  const initial = earlier ? messages(earlier) : [];
  if (system !== undefined) {
    if ([...initial, ...listOf<Json>(input)].some((message) => isRecord(message) && message.role === "system")) {
      siteOf("system").report('A session takes one system prompt, and here is a message with "role: system" too.');
    }
    initial.unshift({ role: "system", content: system });
  }
  if (initial.length > 0) options.initialPrompts = initial;

  const expected = listOf(options.expectedInputs);
  const lacking = [...used].filter((type) => !expected.some((one) => isRecord(one) && one.type === type));
  if (lacking.length > 0) options.expectedInputs = [...expected, ...lacking.map((type) => ({ type }))];

  const schema = values.response_schema;
  if (schema) {
    callOptions.responseConstraint =
      typeof schema === "string" ? (files.schema(schema, siteOf("response_schema")) ?? {}) : schema;
  }
  return { api: "prompt", options, input, callOptions };
}

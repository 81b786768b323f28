import { z } from "zod";
import { API_NAMES } from "./apis.ts";
import { type Json, parsedJson, parsedJsonObject } from "./json.ts";

/** One call of a built-in API: `create(options)`, then `<method>(input, callOptions)`. */
export const requestSchema = z.object({
  api: z.enum(API_NAMES),
  options: parsedJsonObject,
  /** Text, or the Prompt API's messages. An image or audio part has a `Media` as its `value`. */
  input: parsedJson,
  callOptions: parsedJsonObject,
});
export type Request = z.infer<typeof requestSchema>;

/** An image or audio file: its path relative to the project, and a hash of its bytes. */
export type Media = { file: string; hash: string };

function mediaIn(value: Json | undefined): Media[] {
  if (!value || typeof value !== "object") return [];
  if (Array.isArray(value)) return value.flatMap(mediaIn);
  return value.type === "image" || value.type === "audio" ? [value.value as Media] : mediaIn(value.content);
}

export function mediaOf({ options, input }: Request): Media[] {
  return [...mediaIn(options.initialPrompts), ...mediaIn(input)];
}

/** An export of a user's file. `path` is absolute, and `name` is "default" for the default export. */
export interface ModuleExport {
  path: string;
  name: string;
}

/** What a case runs in the page. */
export type Subject =
  /** `turns` are sent first, one by one in the same session; only the reply to the request is scored. */
  | { kind: "api"; request: Request; turns: string[] }
  | { kind: "code"; code: ModuleExport }
  /** `start` is the shell command that serves `url`, run in the project's folder when nothing answers there. */
  | { kind: "app"; url: string; drive: ModuleExport; start?: string };

/** What a stand-in does when it is called. Any other JSON value is the answer itself. */
export type Reply = { throw: string; message?: string } | { hang: true } | { crash: true } | Json;

/** The mock's part in one trial: one reply for every call, or a reply for each call in turn. */
export type Script = Reply | { calls: Reply[] };

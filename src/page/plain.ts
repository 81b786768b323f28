import type { ApiName } from "../core/apis.ts";
import type { Json, JsonObject } from "../core/json.ts";
import type { Media, Request } from "../core/subject.ts";

const files = new WeakMap<object, Media>();

/** An argument of a call as JSON. Signals and callbacks are left out, and an image or a sound is only named. */
export function plain(value: unknown): Json | undefined {
  if (value === undefined || typeof value === "function" || value instanceof AbortSignal) return undefined;
  if (typeof value === "bigint" || typeof value === "symbol" || value instanceof RegExp) return String(value);
  if (value === null || typeof value !== "object") return value as Json;
  if (Array.isArray(value)) return value.map((item) => plain(item) ?? null);
  const kind = Object.prototype.toString.call(value);
  if (kind !== "[object Object]") return files.get(value) ?? kind;
  const entries = Object.entries(value).map(([key, inner]) => [key, plain(inner)] as const);
  return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined)) as JsonObject;
}

export function plainRequest(api: ApiName, options: unknown, input?: unknown, callOptions?: unknown): Request {
  const object = (value: unknown): JsonObject => {
    const json = plain(value);
    return json && typeof json === "object" && !Array.isArray(json) ? json : {};
  };
  return { api, options: object(options), input: plain(input) ?? null, callOptions: object(callOptions) };
}

/** The reverse, for a case's messages: each image or audio file becomes its bytes. */
export async function withMedia(value: Json): Promise<unknown> {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return Promise.all(value.map(withMedia));
  if (value.type !== "image" && value.type !== "audio") {
    return Array.isArray(value.content) ? { ...value, content: await withMedia(value.content) } : value;
  }
  const media = value.value as Media;
  const blob = await (await fetch(`/media/${media.hash}`)).blob();
  files.set(blob, media);
  return { ...value, value: blob };
}

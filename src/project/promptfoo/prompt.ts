import type { Json } from "../../core/json.ts";
import type { Site } from "../site.ts";
import { isRecord } from "../source.ts";
import { hasLogic, resolved } from "./read.ts";
import type { Test } from "./tests.ts";

export type Prompt = { system?: string; prompt: string };

/** A chat is a prompt of ours if it is one user message, with or without a system message before it. */
function fromChat(messages: Json): Prompt | undefined {
  if (!Array.isArray(messages) || !messages.every((one) => isRecord(one) && typeof one.content === "string"))
    return undefined;
  const chat = messages as { role: string; content: string }[];
  const [first = "", second = ""] = chat.map(({ content }) => content);
  const roles = chat.map(({ role }) => role).join();
  if (roles === "user") return { prompt: first };
  return roles === "system,user" ? { system: first, prompt: second } : undefined;
}

function fromText(text: string, site: Site): Prompt | undefined {
  if (/^\s*\[\s*\{/.test(text)) {
    try {
      return fromChat(JSON.parse(text));
    } catch {
      return undefined;
    }
  }
  // A bare path names a file too.
  if (/^\S+\.(txt|md|j2|json|ya?ml|[cm]?[jt]s|py)(:\w+)?$/.test(text)) return undefined;
  const [prompt = "", ...others] = String(site.value).startsWith("file://") ? text.split(/\n---\n/) : [text];
  if (others.length > 0) site.report("Only the first prompt of this file is taken: a feature has one.");
  return { prompt };
}

/** The first prompt of a configuration, if it can be read. */
export function promptAt(prompts: Site): Prompt | undefined {
  const [first, ...others] = prompts.items;
  for (const other of others)
    other.report("This prompt is left out: a feature has one. Import it with --feature and --prompt.");
  if (!first) return undefined;
  const site = isRecord(first.value) ? first.at("raw" in first.value ? "raw" : "id") : first;
  const value = resolved(site) ?? null;
  const found = typeof value === "string" ? fromText(value, site) : fromChat(value);
  if (!found) return site.report("This prompt is left out: it is a missing file, a program or a longer chat.");
  if (hasLogic(`${found.system} ${found.prompt}`))
    site.report("The prompt's Nunjucks tags and filters would be sent as they are. Rewrite them.");
  return found;
}

/** Stands in for a missing prompt. A var that an assertion reads may be the answer, so it is not sent. */
export function promptFromVars(tests: Test[]): Prompt {
  const all = [...new Set(tests.flatMap(({ vars }) => Object.keys(vars)))];
  const asserted = new Set(tests.flatMap((test) => test.asserted));
  const unread = all.filter((name) => !asserted.has(name));
  const names = unread.length > 0 ? unread : all;
  const alone = names.length === 1 ? names[0] : names.find((name) => name === "prompt");
  return { prompt: alone ? `{{${alone}}}` : names.map((name) => `${name}: {{${name}}}`).join("\n") };
}

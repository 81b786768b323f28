import type { ApiName } from "../core/apis.ts";
import type { JsonObject } from "../core/json.ts";
import type { ChatMessage, Question } from "../page/protocol.ts";

// Chrome's own prompts are not public. These ask a chat model for what each API's documentation promises.

const SUMMARIES: Record<string, Record<string, string>> = {
  tldr: { short: "one sentence", medium: "three sentences", long: "five sentences" },
  teaser: { short: "one intriguing sentence", medium: "three intriguing sentences", long: "five intriguing sentences" },
  "key-points": { short: "three bullet points", medium: "five bullet points", long: "seven bullet points" },
  headline: { short: "a 12-word headline", medium: "a 17-word headline", long: "a 22-word headline" },
};
const WRITING_LENGTHS: Record<string, number> = { short: 100, medium: 300, long: 500 };

/** What the detector's stand-in can tell apart. */
export const DETECTED = "ar de en es fr hi it ja ko nl pl pt ru sv tr uk vi zh".split(" ");

export function languageName(tag: unknown): string {
  return new Intl.DisplayNames("en", { type: "language" }).of(String(tag)) ?? String(tag);
}

const TASKS: Record<Exclude<ApiName, "prompt">, (options: JsonObject) => string> = {
  summarizer: ({ type, length }) => `Summarize the text in ${SUMMARIES[`${type}`]?.[`${length}`]}.`,
  writer: ({ tone, length }) =>
    `Write what is asked, in a ${tone} tone and at most ${WRITING_LENGTHS[`${length}`]} words.`,
  rewriter: ({ tone, length }) => {
    const changes = [tone, length].filter((one) => one !== "as-is").join(" and ");
    return `Rewrite the text${changes && ` to be ${changes.replace("-", " ")}`}, keeping its meaning.`;
  },
  proofreader: () => "Correct the spelling, grammar and punctuation of the text, and change nothing else.",
  translator: ({ sourceLanguage, targetLanguage }) =>
    `Translate the text from ${languageName(sourceLanguage)} into ${languageName(targetLanguage)}.`,
  "language-detector": () => "Name the language that the text is written in.",
};

/** A request to one of the seven APIs as a chat. */
export function chatOf({ request: { api, callOptions }, options, messages }: Question): ChatMessage[] {
  if (api === "prompt") return messages;
  const instruction = [
    TASKS[api](options),
    options.format === "plain-text" && "Use plain text, without Markdown.",
    options.outputLanguage && `Answer in ${languageName(options.outputLanguage)}.`,
    options.sharedContext,
    callOptions.context,
    "Give only the result.",
  ];
  return [{ role: "system", content: instruction.filter(Boolean).join(" ") }, ...messages];
}

import { diffWordsWithSpace } from "diff";
import type { ApiName } from "../../core/apis.ts";
import type { Json } from "../../core/json.ts";

type Correction = { startIndex: number; endIndex: number; correction: string };

function correctionsOf(input: string, corrected: string): Correction[] {
  const corrections: Correction[] = [];
  let index = 0;
  for (const { added, removed, value } of diffWordsWithSpace(input, corrected)) {
    const endIndex = added ? index : index + value.length;
    if (added || removed) {
      const last = corrections.at(-1);
      const change = last?.endIndex === index ? last : { startIndex: index, endIndex, correction: "" };
      if (change !== last) corrections.push(change);
      change.endIndex = endIndex;
      if (added) change.correction += value;
    }
    index = endIndex;
  }
  return corrections;
}

/** A reply as the Proofreader or the detector gives it. One that is not plain text is taken to be a whole result. */
export function resultOf(api: ApiName, input: string, reply: Json): Json {
  if (typeof reply !== "string") return reply;
  if (api === "proofreader") return { correctedInput: reply, corrections: correctionsOf(input, reply) };
  const rest = reply === "und" ? [] : [{ detectedLanguage: "und", confidence: 0 }];
  return [{ detectedLanguage: reply, confidence: 1 }, ...rest];
}

/** What a task API gives for blank input, without asking the model. */
export function blankResult(api: ApiName, input: string): Json {
  if (api === "proofreader") return { correctedInput: input };
  if (api === "language-detector") return resultOf(api, input, "und");
  return api === "rewriter" || api === "translator" ? input : "";
}

/** A reply as a stream's deltas. There are two, so that code which keeps only the last one is caught. */
export function deltasOf(reply: Json): string[] {
  const text = typeof reply === "string" ? reply : reply === null ? "" : JSON.stringify(reply);
  const space = text.indexOf(" ", 1);
  return space < 0 ? [text] : [text.slice(0, space), text.slice(space)];
}

import type { Summary } from "@/summary/summarize";
import { isWarning } from "@/summary/validate";

/** The fallback: the selection's first sentence and its warnings. It needs no model and no server. */
export function excerpt(selection: string): Summary {
  const sentences = [...new Intl.Segmenter("en", { granularity: "sentence" }).segment(selection.trim())];
  const kept = sentences.filter(({ segment, index }) => index === 0 || isWarning(segment));
  return { source: "excerpt", text: kept.map(({ segment }) => segment.trim()).join(" ") };
}

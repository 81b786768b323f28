// The page imports this table, so it imports nothing itself.

export interface Api {
  global: string;
  /** The session's method that answers. Where `streams`, `<method>Streaming` is its twin. */
  method: string;
  streams: boolean;
  /** The session's property that holds its input limit, and the method that measures an input against it. */
  usage?: { quota: string; measure: string };
  /** Whether Gemini Nano answers. The translator and the detector have models of their own. */
  nano: boolean;
}

const INPUT = { quota: "inputQuota", measure: "measureInputUsage" };
const CONTEXT = { quota: "contextWindow", measure: "measureContextUsage" };

export const API_NAMES = [
  "prompt",
  "summarizer",
  "writer",
  "rewriter",
  "proofreader",
  "translator",
  "language-detector",
] as const;
export type ApiName = (typeof API_NAMES)[number];

export const APIS: Record<ApiName, Api> = {
  prompt: { global: "LanguageModel", method: "prompt", streams: true, usage: CONTEXT, nano: true },
  summarizer: { global: "Summarizer", method: "summarize", streams: true, usage: INPUT, nano: true },
  writer: { global: "Writer", method: "write", streams: true, usage: INPUT, nano: true },
  rewriter: { global: "Rewriter", method: "rewrite", streams: true, usage: INPUT, nano: true },
  proofreader: { global: "Proofreader", method: "proofread", streams: false, nano: true },
  translator: { global: "Translator", method: "translate", streams: true, usage: INPUT, nano: false },
  "language-detector": { global: "LanguageDetector", method: "detect", streams: false, usage: INPUT, nano: false },
};

/** What `availability()` says, or `absent` where the global is missing. */
export const STATES = ["available", "unavailable", "downloadable", "downloading", "absent"] as const;
export type State = (typeof STATES)[number];

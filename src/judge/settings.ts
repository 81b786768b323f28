import { z } from "zod";

/** `judge/judge.yaml`. */
export const judgeSettingsSchema = z.strictObject({
  model: z.string().min(1).default("qwen3:4b-instruct").describe("The Ollama model that grades."),
  context: z.int().min(256).default(8192).describe("Tokens of context. A longer prompt is an ERROR."),
  timeout: z.number().positive().max(3600).default(300).describe("Seconds that one reply may take."),
  explain: z.enum(["failures", "all", "none"]).default("failures").describe("Which verdicts get a rationale."),
  cloud: z
    .string()
    .optional()
    .describe("For --cloud: a file, relative to judge/, that default-exports an AI SDK model."),
});
export type JudgeSettings = z.infer<typeof judgeSettingsSchema>;

import { z } from "zod";
import { LIMITS } from "./limits.ts";

export const BACKENDS = ["chrome", "mock", "replay", "ollama"] as const;
export const CAPTURES = ["full", "redacted", "metrics"] as const;
export type Capture = (typeof CAPTURES)[number];

export const CHANNELS = [
  "chrome",
  "chrome-beta",
  "chrome-dev",
  "chrome-canary",
  "msedge",
  "msedge-beta",
  "msedge-dev",
  "msedge-canary",
  "chromium",
] as const;
export type Channel = (typeof CHANNELS)[number];

/** A file in `profiles/`. Paths in it are relative to the project. */
export const profileSchema = z.strictObject({
  backend: z.enum(BACKENDS).describe("Where answers come from."),
  repeats: z.int().min(1).max(LIMITS.repeats).default(10).describe("Trials for each case."),
  timeout: z.number().positive().max(3600).optional().describe("Seconds that one trial may take."),
  channel: z.enum(CHANNELS).optional().describe("The installed browser to use. By default, the first that is found."),
  executable: z.string().optional().describe("The path of a browser, in place of a channel."),
  args: z.array(z.string()).default([]).describe("More command-line switches for the browser."),
  headless: z.boolean().optional().describe("Run without a window. By default, every backend but chrome does."),
  user_data_dir: z.string().optional().describe("chrome: the browser's data folder. By default, one in your cache."),
  allow_echo: z.boolean().default(false).describe("chrome: score the echo of a browser with no model, as a stand-in."),
  cold_every: z
    .int()
    .positive()
    .optional()
    .describe("Restart the browser after this many cases, for more cold trials."),
  model: z.string().optional().describe("ollama: the local model that answers."),
  run: z.string().optional().describe("replay: the run that answers, as an id, a profile's name or a log's path."),
  capture: z.enum(CAPTURES).default("full").describe("How much of inputs and outputs is written down."),
  redact: z.array(z.string()).default([]).describe("Your own regular expressions for capture: redacted."),
  private_dir: z.string().optional().describe("A folder outside the checkout with more private golden files."),
});

export type Profile = z.infer<typeof profileSchema> & { name: string };

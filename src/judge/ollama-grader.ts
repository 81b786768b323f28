import type { GenerateRequest } from "ollama";
import { z } from "zod";
import { ollamaHost, whyCloud } from "../core/ollama.ts";
import { InputError } from "../core/problem.ts";
import { type Grader, Outage } from "./grader.ts";
import { askOllama, installedModel } from "./ollama-client.ts";
import type { JudgeSettings } from "./settings.ts";

/** Temperature 0 alone leaves the repeat penalty on, which would count against a label that the prompt mentions. */
const SAMPLING = { temperature: 0, seed: 1, repeat_penalty: 1, presence_penalty: 0, frequency_penalty: 0 };

/** With less than this chance on Yes and No together, the model was about to say something else. */
const LEAST_ON_LABELS = 0.2;

const tokenSchema = z.object({ token: z.string(), logprob: z.number() });
const replySchema = z.object({
  response: z.string(),
  done_reason: z.string(),
  logprobs: z.array(z.object({ top_logprobs: z.array(tokenSchema) })).optional(),
});
type Reply = z.infer<typeof replySchema>;

const rationaleSchema = z.object({ reason: z.string().min(1).max(200) });

function scoreOf({ logprobs }: Reply): number {
  const top = logprobs?.[0]?.top_logprobs;
  if (!top?.length) throw new Error("Ollama sent no log-probabilities. Upgrade it, or choose a local model.");
  const chance = (word: string): number =>
    top.reduce((sum, { token, logprob }) => sum + (token.trim().toLowerCase() === word ? Math.exp(logprob) : 0), 0);
  const [yes, no] = [chance("yes"), chance("no")];
  if (yes + no < LEAST_ON_LABELS) throw new Error("The judge answered neither Yes nor No.");
  // A label that is not listed is at most as likely as the last that is, and less likely than the other label.
  const unlisted = Math.max(Number.MIN_VALUE, Math.min((yes + no) / 100, ...top.map((one) => Math.exp(one.logprob))));
  return Math.log(yes || unlisted) - Math.log(no || unlisted);
}

function rationaleOf({ response, done_reason }: Reply): string {
  if (done_reason !== "stop") throw new Error("The judge's reply was cut off.");
  try {
    return rationaleSchema.parse(JSON.parse(response)).reason;
  } catch {
    throw new Error("The judge's reply does not fit its schema.");
  }
}

export async function ollamaGrader(
  { model, context, timeout }: JudgeSettings,
  { cloud = false, signal }: { cloud?: boolean; signal?: AbortSignal } = {},
): Promise<Grader> {
  const leaves = (entry: { name: string }): boolean => {
    const why = whyCloud(ollamaHost(), entry);
    if (why && !cloud) throw new InputError(`${why}, so outputs would leave this machine. To allow it, pass --cloud.`);
    return why !== undefined;
  };
  leaves({ name: model });
  const installed = await installedModel(model, signal);
  if (!installed) throw new Outage(`Ollama has no model ${model}. Pull it with: ollama pull ${model}`);

  const options = { ...SAMPLING, num_ctx: context };
  function generate(request: Partial<GenerateRequest>, tokens: number, signal?: AbortSignal): Promise<Reply> {
    // Left to itself, Ollama drops the start of a long prompt without a word. /api/chat can drop `format`.
    const fixed = { model, think: false, truncate: false, shift: false, options: { ...options, num_predict: tokens } };
    const whole = { prompt: "", ...request, ...fixed, stream: false as const };
    return askOllama((client) => client.generate(whole), replySchema, timeout, signal);
  }

  return {
    model,
    digest: installed.digest,
    cloud: leaves(installed),
    options,
    // The first token's chances hold the whole verdict, so that is the only token paid for.
    async grade(prompt, signal) {
      return { score: scoreOf(await generate({ prompt, logprobs: true, top_logprobs: 20 }, 1, signal)) };
    },
    async explain(prompt, pass, signal) {
      const ask = `The answer is ${pass ? "Yes" : "No"}. Give the reason in one short sentence, as JSON.`;
      const request = { prompt: `${prompt}\n\n${ask}`, format: z.toJSONSchema(rationaleSchema) };
      return rationaleOf(await generate(request, 256, signal));
    },
  };
}

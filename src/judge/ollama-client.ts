import type { Ollama } from "ollama";
import { z } from "zod";
import { fullModelName, ollamaHost } from "../core/ollama.ts";
import { ollamaClient } from "../core/ollama-client.ts";
import { messageOf } from "../core/text.ts";
import { deadline, Outage } from "./grader.ts";

const LISTING_SECONDS = 10;

/** One request, with a deadline, whose reply must fit the schema. */
export async function askOllama<T>(
  request: (client: Ollama) => Promise<unknown>,
  schema: z.ZodType<T>,
  seconds: number,
  signal?: AbortSignal,
): Promise<T> {
  const limit = deadline(seconds, signal);
  const client = ollamaClient(limit);
  let reply: unknown;
  try {
    reply = await request(client);
  } catch (error) {
    signal?.throwIfAborted();
    if (limit.aborted) throw new Outage(`Ollama did not answer in ${seconds} s.`);
    if (error instanceof TypeError) throw new Outage(`Ollama does not answer at ${ollamaHost()}.`);
    // What is not JSON falls through to the schema, since the parser's message would quote it.
    if (!(error instanceof SyntaxError)) throw refusal(messageOf(error));
  }
  const parsed = schema.safeParse(reply);
  if (!parsed.success) throw new Error(`The reply from ${ollamaHost()} is not one of Ollama's.`);
  return parsed.data;
}

function refusal(message: string): Error {
  return /context length|too long/i.test(message)
    ? new Error('The prompt does not fit the judge\'s context. Raise "context" in judge/judge.yaml.')
    : new Outage(`Ollama answered with an error: ${message.slice(0, 200)}`);
}

const modelSchema = z.object({ name: z.string(), digest: z.string().min(1), remote_host: z.string().optional() });

/** The model's entry in `/api/tags`, or undefined when it has not been pulled. */
export async function installedModel(
  name: string,
  signal?: AbortSignal,
): Promise<z.infer<typeof modelSchema> | undefined> {
  const schema = z.object({ models: z.array(modelSchema) });
  const { models } = await askOllama((client) => client.list(), schema, LISTING_SECONDS, signal);
  return models.find((model) => fullModelName(model.name) === fullModelName(name));
}

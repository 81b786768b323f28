import { APICallError, generateText, type LanguageModel, NoObjectGeneratedError, Output, RetryError } from "ai";
import { createJiti } from "jiti";
import { z } from "zod";
import { InputError } from "../core/problem.ts";
import { messageOf } from "../core/text.ts";
import { deadline, type Grader, Outage } from "./grader.ts";

const answerSchema = z.object({ reason: z.string(), answer: z.enum(["Yes", "No"]) });
const SETTINGS = { temperature: 0, system: "Give your reason in one sentence, then your answer, as JSON." };

async function loadModel(path: string): Promise<LanguageModel> {
  const fail = (why: string): never => {
    throw new InputError({ file: "judge/judge.yaml", message: `The file that "cloud" names ${why}` });
  };
  const model = await createJiti(import.meta.url, { fsCache: false })
    .import(path, { default: true })
    .catch((error) => fail(`cannot be loaded: ${messageOf(error).split("\n")[0]}`));
  const isModel = typeof model === "string" || typeof Object(model).doGenerate === "function";
  return isModel ? (model as LanguageModel) : fail("must default-export an AI SDK language model.");
}

function failure(error: unknown): Error {
  if (NoObjectGeneratedError.isInstance(error)) return new Error("The judge's reply was cut off or misses its schema.");
  const cause = RetryError.isInstance(error) ? error.lastError : error;
  const aboutThePrompt = APICallError.isInstance(cause) && [400, 413, 422].includes(cause.statusCode ?? 0);
  return new (aboutThePrompt ? Error : Outage)(`The cloud judge failed: ${messageOf(cause).slice(0, 200)}`);
}

/** Providers share no way to ask for log-probabilities, so this judge has verdicts and no doubts. */
export async function cloudGrader(path: string, seconds: number): Promise<Grader> {
  const model = await loadModel(path);
  return {
    model: typeof model === "string" ? model : model.modelId,
    digest: typeof model === "string" ? model : `${model.provider}/${model.modelId}`,
    cloud: true,
    options: SETTINGS,
    async grade(prompt, signal) {
      const output = Output.object({ schema: answerSchema });
      const reply = await generateText({
        ...SETTINGS,
        model,
        prompt,
        output,
        abortSignal: deadline(seconds, signal),
      }).catch((error) => {
        signal?.throwIfAborted();
        throw failure(error);
      });
      if (reply.finishReason !== "stop") throw new Error("The judge's reply was cut off.");
      return { score: reply.output.answer === "Yes" ? 1 : -1, rationale: reply.output.reason };
    },
  };
}

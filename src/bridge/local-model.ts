import type { ChatRequest } from "ollama";
import { fullModelName, ollamaHost, whyCloud } from "../core/ollama.ts";
import { ollamaClient } from "../core/ollama-client.ts";
import { messageOf } from "../core/text.ts";
import type { Exception } from "../core/trial.ts";
import type { AnswerPart, Question } from "../page/protocol.ts";
import { chatOf, DETECTED, languageName } from "./instructions.ts";
import { SetupError } from "./setup-error.ts";

const CONTEXT_TOKENS = 8192;
const OUTPUT_TOKENS = 1024;
const LIST_MS = 10_000;

/** Ollama's failures, as the exceptions that Chrome has for them. */
function exceptionFor(error: unknown): Exception {
  const message = messageOf(error);
  if (/exceeds the (available )?context/i.test(message)) {
    return { name: "QuotaExceededError", message: "The input is too large." };
  }
  if (/invalid (JSON schema|format)/i.test(message)) {
    return { name: "NotSupportedError", message: `The request is invalid: ${message}` };
  }
  return { name: "UnknownError", message: `Ollama failed: ${message}` };
}

/** The model on Ollama that answers behind the seven globals. */
export class LocalModel {
  readonly name: string;
  readonly digest: string;
  readonly #sees: boolean;

  private constructor(name: string, digest: string, sees: boolean) {
    this.name = name;
    this.digest = digest;
    this.#sees = sees;
  }

  /** Throws unless the model is there and runs on this machine. */
  static async find(name: string): Promise<LocalModel> {
    const host = ollamaHost();
    const refuseCloud = (model: { name: string }): void => {
      const why = whyCloud(host, model);
      if (why) throw new SetupError(`The ollama backend takes only a local model, and ${why}.`, "Name a local one.");
    };
    refuseCloud({ name });
    const ollama = ollamaClient(AbortSignal.timeout(LIST_MS));
    const { models } = await ollama.list().catch((error) => {
      throw new SetupError(`Ollama does not answer at ${host} (${messageOf(error)}).`, "Start it with `ollama serve`.");
    });
    const model = models?.find((one) => fullModelName(one.name) === fullModelName(name));
    if (!model) throw new SetupError(`Ollama has no model "${name}".`, `Get it with \`ollama pull ${name}\`.`);
    refuseCloud(model);
    const { capabilities } = await ollama.show({ model: name });
    return new LocalModel(name, model.digest, capabilities?.includes("vision") ?? false);
  }

  /** Sends the answer's parts as they come, the last of which is `done` or an error. It never rejects. */
  async answer(question: Question, signal: AbortSignal, send: (part: AnswerPart) => void): Promise<void> {
    if (!this.#sees && question.messages.some(({ images }) => images)) {
      const message = `Model capability is not available: ${this.name} takes no images.`;
      return send({ error: { name: "NotSupportedError", message } });
    }
    try {
      const detecting = question.request.api === "language-detector";
      let whole = "";
      let reason: string | undefined;
      for await (const part of await ollamaClient(signal).chat(this.#chat(question))) {
        whole += part.message.content;
        reason = part.done_reason;
        if (part.message.content && !detecting) send({ delta: part.message.content });
      }
      if (reason === "length") {
        return send({ error: { name: "QuotaExceededError", message: "The response exceeded output limits." } });
      }
      if (reason !== "stop") throw new Error(`the reply ended with "${reason}"`);
      if (detecting) send({ delta: DETECTED.find((tag) => languageName(tag) === JSON.parse(whole)) ?? "und" });
      send({ done: true });
    } catch (error) {
      send({ error: exceptionFor(error) });
    }
  }

  #chat(question: Question): ChatRequest & { stream: true } {
    const { request, options } = question;
    const constraint = request.callOptions.responseConstraint;
    if (typeof constraint === "string") throw new Error("a regular expression cannot constrain the stand-in");
    return {
      model: this.name,
      messages: chatOf(question),
      format: request.api === "language-detector" ? { enum: DETECTED.map(languageName) } : (constraint as object),
      stream: true,
      // Otherwise a long prompt loses its beginning without a word.
      ...{ truncate: false, shift: false },
      options: {
        num_ctx: CONTEXT_TOKENS,
        num_predict: OUTPUT_TOKENS,
        temperature: options.temperature as number | undefined,
        top_k: options.topK as number | undefined,
      },
    };
  }
}

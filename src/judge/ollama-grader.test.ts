import { describe, expect, it } from "vitest";
import { ollamaClient } from "../core/ollama-client.ts";
import { ollamaGrader } from "./ollama-grader.ts";
import { judgeSettingsSchema } from "./settings.ts";

const model = process.env.NANO_EVALS_TEST_MODEL;
const PROMPT = "Is snow white? Answer Yes or No.";
const grader = () => ollamaGrader(judgeSettingsSchema.parse({ model, context: 256 }));
const generate = (request, options) =>
  ollamaClient().generate({ model, prompt: PROMPT, ...request, options: { temperature: 0, num_ctx: 256, ...options } });

describe("a real Ollama", () => {
  const real = (name, test) =>
    it(name, ({ skip }) => (model ? test() : skip("set NANO_EVALS_TEST_MODEL to a small model at OLLAMA_HOST")));

  real("lists a model's digest, and knows a model that it lacks", async () => {
    expect((await grader()).digest).toMatch(/^[0-9a-f]{64}$/);
    await expect(ollamaGrader(judgeSettingsSchema.parse({ model: "absent" }))).rejects.toThrow(/no model absent/);
  });

  real("gives the same score twice: the log-odds of its first token", async () => {
    const { grade } = await grader();
    const { logprobs } = await generate({ logprobs: true, top_logprobs: 20 }, { num_predict: 1 });
    const logprob = (word) => logprobs[0].top_logprobs.find(({ token }) => token === word).logprob;
    const { score } = await grade(PROMPT);
    expect(score).toBeCloseTo(logprob("Yes") - logprob("No"), 0);
    expect((await grade(PROMPT)).score).toBeCloseTo(score, 1);
  });

  real("takes log-probabilities before the grammar, so a score cannot come from a structured reply", async () => {
    const request = { logprobs: true, top_logprobs: 1, format: { type: "object" } };
    const { response, logprobs } = await generate(request, { num_predict: 1 });
    expect(response).toMatch(/^\{/);
    expect(logprobs[0].top_logprobs[0].token).not.toMatch(/^\{/);
  });

  real("keeps a rationale to its schema, with thinking off", async () => {
    expect(await (await grader()).explain(PROMPT, true)).toMatch(/^.{1,200}$/s);
  });

  real("says when a reply was cut off", async () => {
    expect((await generate({ prompt: "Write a long story." }, { num_predict: 2 })).done_reason).toBe("length");
  });

  real("refuses a prompt that does not fit, which left to itself it would cut", async () => {
    const prompt = `${"word ".repeat(300)}${PROMPT}`;
    await expect((await grader()).grade(prompt)).rejects.toThrow(/does not fit/);
    expect((await generate({ prompt }, { num_predict: 1 })).prompt_eval_count).toBeLessThanOrEqual(256);
  });

  real("has no verdict for a prompt that is not answered Yes or No", async () => {
    await expect((await grader()).grade("Write a poem about the sea.")).rejects.toThrow(/neither Yes nor No/);
  });
});

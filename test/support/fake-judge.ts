import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** What is graded is the prompt's last quoted text. "good" passes, "bad" fails, and "score=N" gets that score. */
function scoreOf(prompt: string) {
  const output = [...prompt.matchAll(/: (".*")$/gm)].at(-1)?.[1] ?? "";
  return Number(/score=(-?[\d.]+)/.exec(output)?.[1] ?? (output.includes("good") ? 3 : -3));
}

/** A server that speaks Ollama's protocol. Change its fields to change how it answers. */
export async function fakeJudge() {
  const fake = {
    env: { OLLAMA_HOST: "" },
    models: [{ name: "qwen3:4b-instruct", digest: "a".repeat(64) }] as any[],
    requests: [] as any[],
    score: scoreOf,
    /** Answers in its place where it returns true. */
    instead: (_body, _response): unknown => false,
    close: () => void server.close().closeAllConnections(),
  };
  const server = createServer(async (request, response) => {
    const send = (value) => response.end(`${JSON.stringify(value)}\n`);
    if (request.url === "/api/tags") return send({ models: fake.models });
    const body: any = await json(request);
    fake.requests.push(body);
    if (fake.instead(body, response)) return;
    if (request.url === "/api/pull") {
      fake.models.push({ name: body.name ?? body.model, digest: "b".repeat(64) });
      response.write(`${JSON.stringify({ status: "pulling", total: 4, completed: 1 })}\n`);
      return send({ status: "success" });
    }
    if (body.format)
      return send({ response: JSON.stringify({ reason: `On ${body.prompt.length} letters.` }), done_reason: "stop" });
    const yes = 1 / (1 + Math.exp(-fake.score(body.prompt)));
    const top_logprobs = [
      { token: "Yes", logprob: Math.log(0.8 * yes) },
      { token: "No", logprob: Math.log(0.8 * (1 - yes)) },
      { token: "The", logprob: Math.log(0.2) },
    ];
    send({ response: "Yes", done_reason: "length", logprobs: [{ top_logprobs }] });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(fake.close);
  fake.env.OLLAMA_HOST = `127.0.0.1:${(server.address() as any).port}`;
  return fake;
}

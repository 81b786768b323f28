import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export function part(content: string, done_reason?: string) {
  return `${JSON.stringify({ message: { role: "assistant", content }, done: done_reason !== undefined, done_reason })}\n`;
}

/** A server that speaks Ollama's chat protocol. `answer` gets the last message's text and writes the reply. */
export async function fakeModel(answer: (text: string, response: ServerResponse) => unknown, model = {}) {
  const chats: any[] = [];
  const server = createServer(async (request, response) => {
    if (request.url === "/api/tags")
      return response.end(JSON.stringify({ models: [{ name: "tiny:latest", digest: "d1", ...model }] }));
    const body: any = await json(request);
    if (request.url === "/api/show") return response.end(JSON.stringify({ capabilities: ["completion", "vision"] }));
    chats.push(body);
    answer(body.messages.at(-1).content, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { chats, env: { OLLAMA_HOST: `127.0.0.1:${(server.address() as any).port}` } };
}

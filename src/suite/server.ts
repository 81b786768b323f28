import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { messageOf } from "../core/text.ts";

/** Serves `answer` as JSON to evalite's workers, on loopback and under a secret path. Gives its URL. */
export async function serveWorkers(answer: (path: string) => Promise<unknown>): Promise<string> {
  const secret = `/${randomUUID()}/`;
  const server = createServer({ noDelay: true }, async ({ url = "" }, response) => {
    if (!url.startsWith(secret)) return void response.writeHead(403).end();
    try {
      response.end(JSON.stringify(await answer(url.slice(secret.length))));
    } catch (error) {
      response.writeHead(500).end(JSON.stringify(messageOf(error)));
    }
  });
  server.on("connection", (socket) => socket.unref());
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${secret}`;
}

import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage } from "node:http";
import { isLocalRequest } from "../core/local-request.ts";

/** The little that we use of evalite's Fastify. */
interface Fastify {
  addHook(
    name: "onRequest",
    hook: (
      request: { raw: IncomingMessage; routeOptions: { url?: string } },
      reply: { code(status: number): { send(): unknown } },
    ) => Promise<unknown>,
  ): void;
}

/** evalite's dashboard serves any file of the user's to any site that is open in their browser. This stops both. */
export function guardDashboard(): void {
  subscribe("fastify.initialization", (message) =>
    (message as { fastify: Fastify }).fastify.addHook("onRequest", async ({ raw, routeOptions }, reply) => {
      // The route and not the URL, which has many spellings.
      if (isLocalRequest(raw.headers) && routeOptions.url !== "/api/file") return undefined;
      // Left open, a refused WebSocket crashes the watcher when its client resets it.
      if (raw.headers.upgrade) raw.socket.destroy();
      return reply.code(403).send();
    }),
  );
}

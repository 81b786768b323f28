import { isLocalRequest } from "../core/local-request.ts";
import type { Server } from "./fastify.ts";

const POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob: ws://localhost:*";

/** evalite's dashboard serves any file of the user's to any site that is open in their browser. This stops both. */
export function guardDashboard(server: Server): void {
  server.addHook("onRequest", async ({ raw, routeOptions }, reply) => {
    reply.header("content-security-policy", POLICY);
    // The route and not the URL, which has many spellings.
    if (isLocalRequest(raw.headers) && routeOptions.url !== "/api/file") return undefined;
    // Left open, a refused WebSocket crashes the watcher when its client resets it.
    if (raw.headers.upgrade) raw.socket.destroy();
    return reply.code(403).send();
  });
}

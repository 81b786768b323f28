import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage } from "node:http";

interface Request {
  raw: IncomingMessage;
  routeOptions: { url?: string };
}

interface Reply {
  code(status: number): Reply;
  header(name: string, value: string): Reply;
  removeHeader(name: string): Reply;
  send(): Reply;
}

/** The little that we use of Fastify. */
export interface Server {
  addHook(
    name: "onRequest" | "preSerialization" | "onSend",
    hook: (request: Request, reply: Reply, payload: unknown) => Promise<unknown>,
  ): void;
}

/** evalite does not hand out its dashboard's server, but Fastify announces each one that is made. */
export function onDashboard(configure: (server: Server) => void): void {
  subscribe("fastify.initialization", (message) => configure((message as { fastify: Server }).fastify));
}

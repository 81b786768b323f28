import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { json } from "node:stream/consumers";
import { z } from "zod";
import { isLocalRequest } from "../core/local-request.ts";
import { packagePath } from "../core/package.ts";
import { InputError } from "../core/problem.ts";
import { messageOf } from "../core/text.ts";
import type { Review } from "./review.ts";

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>nano-evals review</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/review.css">
<div id="app"></div>
<script src="/review.js"></script>
`;

const HEADERS = {
  "content-security-policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

const LONGEST_BODY = 100_000;

const answerSchema = z.object({
  outcome: z.enum(["pass", "fail"]),
  rationale: z.string().optional(),
  reusable: z.boolean(),
});

interface Reply {
  status: number;
  type: string;
  body: string;
}

const data = (value: unknown, status = 200): Reply => ({
  status,
  type: "application/json",
  body: JSON.stringify(value),
});

function bundled(name: string, type: string): Reply {
  return { status: 200, type, body: readFileSync(packagePath("dist", "browser", name), "utf8") };
}

async function reply(review: Review, request: IncomingMessage): Promise<Reply> {
  if (!isLocalRequest(request.headers)) return data({ error: "Only the review page may ask." }, 403);
  const route = `${request.method} ${request.url}`;
  if (route === "GET /") return { status: 200, type: "text/html", body: PAGE };
  if (route === "GET /review.js") return bundled("review.js", "text/javascript");
  if (route === "GET /review.css") return bundled("review.css", "text/css");
  if (route === "GET /items") return data(review.overview());

  const [, method, position, bad] = /^(GET|POST) \/items\/(\d+)(\/bad)?$/.exec(route) ?? [];
  const question = review.questions[Number(position)];
  if (!question) return data({ error: "There is no such item." }, 404);
  if (method === "GET") return data(review.item(question));
  if (bad) return data({ file: await review.keepAsBad(question) });
  if (!(Number(request.headers["content-length"]) <= LONGEST_BODY)) return data({ error: "That is too long." }, 413);
  const answer = answerSchema.safeParse(await json(request).catch(() => undefined));
  if (!answer.success) return data({ error: "That is not a decision." }, 400);
  await review.decide([{ ...answer.data, question, by: review.by }]);
  return data(review.item(question));
}

/** Serves the review page on loopback. Port 0 takes a free one. */
export async function serveReview(review: Review, port: number): Promise<Server> {
  const server = createServer(async (request, response) => {
    const { status, type, body } = await reply(review, request).catch((error) =>
      data({ error: messageOf(error) }, error instanceof InputError ? 409 : 500),
    );
    response.writeHead(status, { ...HEADERS, "content-type": `${type}; charset=utf-8` }).end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error) => {
    throw new InputError(`Cannot listen on port ${port} (${error.code}). Leave --port out to take a free one.`);
  });
  return server;
}

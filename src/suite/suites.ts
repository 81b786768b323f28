import { once } from "node:events";
import { get } from "node:http";
import { json } from "node:stream/consumers";
import { evalite } from "evalite";
import { type Row, RUNNER_URL, type Suite } from "./protocol.ts";

/** `fetch` gives up after five minutes, which a case's trials may well take. */
async function ask<T>(path: string): Promise<T> {
  const url = process.env[RUNNER_URL];
  if (!url) throw new Error('evalite.config.ts must export evaliteConfig() from "nano-evals/config".');
  const [response] = await once(get(url + path), "response");
  const body = await json(response);
  if (response.statusCode !== 200) throw new Error(String(body));
  return body as T;
}

/** Hands the golden set to evalite: a feature as a suite, a case as a row. The trials run in evalite's main process. */
export async function goldenSuites(): Promise<void> {
  for (const { name, rows } of await ask<Suite[]>("suites")) {
    const listed = new Map(rows.map((one) => [one.id, one]));
    const shown = new Map<string, Row>();
    evalite<string, string>(name, {
      data: rows.map(({ id }) => ({ input: id })),
      trialCount: 1,
      async task(id) {
        const { row, path } = listed.get(id) as Suite["rows"][number];
        shown.set(id, row ?? (await ask<Row>(`row/${path}`)));
        return shown.get(id)?.trials ?? "";
      },
      scorers: [{ name: "Stability", scorer: ({ input }) => shown.get(input)?.rate ?? 0 }],
      columns({ input, scores }) {
        const { rate, columns } = shown.get(input) as Row;
        // evalite counts a missing score as 0. With no score at all, the row stays out of its mean.
        if (rate === null) scores.length = 0;
        return columns;
      },
    });
  }
}

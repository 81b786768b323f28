import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import type { Server } from "./fastify.ts";
import { CASE_COLUMN } from "./row.ts";

/** Edits to the dashboard's own files, which are those of the one evalite version that we pin. */
const EDITS: [file: RegExp, from: RegExp, to: string][] = [
  // A suite's heading counts a row with no score as 0%.
  [
    /suite\._name-/,
    /(\w+)\((\w+\.evals(?:\|\|\[\])?),(\w+)=>\1\(\3\.scores,/g,
    "$1(($2).filter($3=>$3.scores.length),$3=>$1($3.scores,",
  ],
  // Its table has no heading for the score if the first row has none.
  [/suite\._name-/, /\.evals\[0\]\?\.scores/g, ".evals.find(row=>row.scores.length)?.scores"],
  // It rounds 99.8% up to 100%.
  [/\/index-/, /Math\.round(\(\(Number\.isNaN\(\w+\.score\)\?0:\w+\.score\)\*100)\)/, "Math.floor$1+1e-9)"],
  // Its fonts come from Google.
  [/^(?!\/assets\/|\/api\/)/, /<link[^>]*https:\/\/fonts\.[^>]*>/g, ""],
];

interface Menu {
  suites: { score: number; prevScore?: number; hasScores: boolean }[];
}

/** The summary counts a suite with no score as 0% too. */
function withSoundSummary(menu: Menu): Menu {
  const scored = menu.suites.filter(({ hasScores }) => hasScores);
  const mean = (scores: number[]): number => scores.reduce((sum, score) => sum + score, 0) / (scores.length || 1);
  const summary = {
    score: mean(scored.map(({ score }) => score)),
    prevScore: mean(scored.map((one) => one.prevScore ?? one.score)),
  };
  return { ...menu, ...summary };
}

interface Detail {
  eval?: { output: string; rendered_columns: { label: string; value: string }[] };
}

/** A row's panel shows only the table's columns, and the outputs are too long to be one of those. */
function withOutputs(detail: Detail): Detail {
  const row = detail.eval;
  if (row?.rendered_columns[0]?.label !== CASE_COLUMN) return detail;
  const [name, trials, , ...others] = row.rendered_columns;
  const columns = [name, trials, { label: "Outputs", value: row.output }, ...others].filter((one) => one !== undefined);
  return { ...detail, eval: { ...row, rendered_columns: columns } };
}

/** Makes evalite's dashboard keep our rules: nothing scored is no rate, and nothing leaves the machine. */
export function correctDashboard(server: Server): void {
  server.addHook("preSerialization", async ({ routeOptions: { url } }, _reply, payload) => {
    if (url === "/api/menu-items") return withSoundSummary(payload as Menu);
    return url === "/api/suite/eval" ? withOutputs(payload as Detail) : payload;
  });
  // The browser may hold an unedited copy from another project's evalite.
  server.addHook("onRequest", async ({ raw }) => {
    for (const header of ["if-none-match", "if-modified-since"]) delete raw.headers[header];
  });
  server.addHook("onSend", async ({ raw }, reply, payload) => {
    const edits = EDITS.filter(([file]) => file.test(raw.url ?? ""));
    if (!(payload instanceof Readable) || edits.length === 0) return payload;
    reply.removeHeader("content-length");
    return edits.reduce((source, [, from, to]) => source.replace(from, to), await text(payload));
  });
}

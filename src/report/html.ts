import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Assessment } from "../analysis/assessment.ts";
import { packagePath } from "../core/package.ts";
import type { Run } from "../core/run.ts";
import { printable } from "../core/text.ts";
import { caseDetail, pageData, type Surroundings } from "./page-data.ts";

/** Control and direction characters are spelled out. A lone surrogate would not come back from a link. */
function shown(text: string): string {
  return printable(text).replace(/\p{Cs}/gu, "\ufffd");
}

function showTexts(_key: string, value: unknown): unknown {
  if (typeof value === "string") return shown(value);
  const keys = value && typeof value === "object" && !Array.isArray(value) ? Object.keys(value).join() : "";
  if (shown(keys) === keys) return value;
  return Object.fromEntries(Object.entries(value as object).map(([key, inner]) => [shown(key), inner]));
}

/** With no "<" in it, no text can end the element. */
function dataBlock(id: string, value: unknown): string {
  const json = JSON.stringify(value, showTexts);
  return `<script type="application/json" id="${id}">${json.replaceAll("<", "\\u003c")}</script>\n`;
}

/** One file that needs no network, in pieces. The trials come last, so that the first screen does not wait for them. */
export function* htmlReport(run: Run, assessment: Assessment, surroundings: Surroundings): Generator<string> {
  const bundled = (name: string): string => readFileSync(packagePath("dist", "browser", name), "utf8");
  const script = bundled("report.js");
  const digest = createHash("sha256").update(script).digest("base64");
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${digest}'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>nano-evals report</title>
<link rel="icon" href="data:,">
<style>${bundled("report.css")}</style>
</head>
<body>
<div id="app"></div>
<noscript>This report needs JavaScript. nano-evals report --format markdown writes one that does not.</noscript>
`;
  yield dataBlock("data", pageData(run, assessment, surroundings.trend));
  yield `<script>${script}</script>\n`;
  for (const [position, one] of run.cases.entries()) yield dataBlock(`case-${position}`, caseDetail(one, surroundings));
  yield "</body>\n</html>\n";
}

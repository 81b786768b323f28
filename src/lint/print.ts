import colors from "picocolors";
import { describeProblem } from "../core/problem.ts";
import { count, printable } from "../core/text.ts";
import type { Finding, Kind } from "./finding.ts";

const MOST_OF_A_KIND = 20;

function line({ kind, severity, case: key, message, ...place }: Finding): string {
  const label = severity === "error" ? colors.red(severity) : colors.yellow(severity);
  const heading = `${label} ${colors.dim(kind)}${key ? `  ${printable(key)}` : ""}`;
  return `${describeProblem({ ...place, file: printable(place.file), message: heading })}\n  ${printable(message)}`;
}

/** Errors come last, where a terminal stops scrolling. */
export function describeFindings(findings: Finding[], cases: number): string {
  const errors = findings.filter(({ severity }) => severity === "error");
  const warnings = findings.filter(({ severity }) => severity === "warning");
  const seen = new Map<Kind, number>();
  const shown = [...warnings, ...errors].filter(({ kind }) => {
    const place = (seen.get(kind) ?? 0) + 1;
    seen.set(kind, place);
    return place <= MOST_OF_A_KIND;
  });
  const hidden = [...seen].flatMap(([kind, all]) =>
    all > MOST_OF_A_KIND ? `${all - MOST_OF_A_KIND} more ${kind}` : [],
  );
  return [
    ...shown.map(line),
    ...(hidden.length > 0 ? [`\nNot shown: ${hidden.join(", ")}. --json lists them all.`] : []),
    `${shown.length > 0 ? "\n" : ""}${count(cases, "case")}: ${count(errors.length, "error")}, ${count(warnings.length, "warning")}.`,
  ].join("\n");
}

import colors from "picocolors";
import type { Agreement } from "../analysis/agreement.ts";
import { percent } from "../analysis/figures.ts";
import type { Calibration } from "../core/judgement.ts";
import { paragraph, type Row, table } from "./layout.ts";

export interface Measured extends Calibration, Agreement {
  rubric: string;
  model: string;
  counts: boolean;
  shortfalls: string[];
  verdicts: "all" | "confident";
  labels: { name: string };
  rows: { development: number; heldOut: number };
  all: Agreement;
  confident: Agreement;
  noModel: Agreement & { rule: string };
}

function figures(name: string, { agreement, interval, kappa, recall, coverage }: Agreement): Row {
  const share = (value: number | null): string => (value === null ? "-" : percent(value));
  const range = interval ? `${Math.round(interval.low * 100)}-${Math.round(interval.high * 100)}` : "-";
  return [
    name,
    share(agreement),
    range,
    kappa?.toFixed(2) ?? "-",
    share(recall.pass),
    share(recall.fail),
    share(coverage),
  ];
}

/** What `judge validate` measured. */
export function validationLines(record: Measured): string[] {
  const { rubric, model, labels, rows, threshold, band, confusion, verdicts } = record;
  const fitted = `Threshold ${threshold.toFixed(2)}, doubt from ${band[0].toFixed(2)} to ${band[1].toFixed(2)}`;
  return [
    ...paragraph("", `${rubric}, graded by ${model} on ${rows.heldOut} held-out rows of ${labels.name}`),
    ...paragraph("", `${fitted}, from ${rows.development} development rows.`).map(colors.dim),
    "",
    ...table(
      ["Verdicts", "agreement", "95%", "kappa", "PASS recall", "FAIL recall", "coverage"],
      [figures("all", record.all), figures("confident", record.confident), figures("no model", record.noModel)],
    ),
    ...paragraph("  ", `"no model" is a threshold on ${record.noModel.rule}.`).map(colors.dim),
    "",
    ...table(
      [`Confusion, ${verdicts} verdicts`, "judge PASS", "judge FAIL"],
      [
        ["people PASS", `${confusion.truePass}`, `${confusion.falseFail}`],
        ["people FAIL", `${confusion.falsePass}`, `${confusion.trueFail}`],
      ],
    ),
  ];
}

export function conclusionLines({ rubric, counts, verdicts, shortfalls }: Measured): string[] {
  return counts
    ? paragraph("", `The judge counts for ${rubric}, on ${verdicts} verdicts.`).map(colors.green)
    : paragraph("", `The judge does not count for ${rubric}: ${shortfalls.join("; ")}.`).map(colors.red);
}

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import type { Agreement } from "../analysis/agreement.ts";
import { calibrationSchema, confusionSchema } from "../core/judgement.ts";
import { InputError } from "../core/problem.ts";
import type { Chosen } from "./labels/choose.ts";

export const RECORD_FORMAT = 1;

/** What is read back. The other figures are for people, and follow from these. */
const recordSchema = calibrationSchema.extend({
  format: z.literal(RECORD_FORMAT),
  digest: z.string(),
  hashes: z.object({ options: z.string(), rubric: z.string(), prompt: z.string() }),
  labels: z.object({ source: z.enum(["own", "public"]), name: z.string(), hash: z.string() }),
  /** Whether the judge is held to its confident verdicts, or to all of them with no band of doubt. */
  verdicts: z.enum(["confident", "all"]),
  coverage: z.number(),
  confusion: confusionSchema,
});
export type StoredRecord = z.infer<typeof recordSchema>;

/** A file in `judge/agreement/`. It holds no row of the labels. Its own figures are those of `verdicts`. */
export interface AgreementRecord extends StoredRecord, Agreement {
  rubric: string;
  model: string;
  counts: boolean;
  shortfalls: string[];
  labels: Chosen;
  rows: { development: number; heldOut: number; errors: number };
  all: Agreement;
  confident: Agreement;
  noModel: Agreement & { rule: string };
}

/** Relative to the project. */
function recordFile(rubric: string, model: string): string {
  const name = model.toLowerCase().replace(/:latest$/, "");
  return `judge/agreement/${rubric}.${name.replace(/[^\w.]+/g, "-")}.json`;
}

export function writeRecord(dir: string, record: AgreementRecord): string {
  const file = recordFile(record.rubric, record.model);
  mkdirSync(dirname(join(dir, file)), { recursive: true });
  writeFileSync(join(dir, file), `${JSON.stringify(record, null, 2)}\n`);
  return file;
}

export function readRecord(dir: string, rubric: string, model: string): StoredRecord | undefined {
  const file = recordFile(rubric, model);
  if (!existsSync(join(dir, file))) return undefined;
  try {
    return recordSchema.parse(JSON.parse(readFileSync(join(dir, file), "utf8")));
  } catch {
    const message = `This is not a record of format ${RECORD_FORMAT}. Write it again: nano-evals judge validate ${rubric}`;
    throw new InputError({ file, message });
  }
}

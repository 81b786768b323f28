import { CLASS_MINIMUM } from "../../analysis/agreement.ts";
import { hash } from "../../core/hash.ts";
import type { KnownRubric } from "../project.ts";
import type { Label } from "./label.ts";
import { distinct } from "./split.ts";

/** How many more labels of each class a rubric needs before it can be validated on them. */
export function stillNeeded(labels: Label[]): { pass: number; fail: number } {
  const rows = distinct(labels);
  const needed = (pass: boolean): number => Math.max(0, CLASS_MINIMUM - rows.filter((row) => row.pass === pass).length);
  return { pass: needed(true), fail: needed(false) };
}

export function describeNeeded(labels: Label[]): string {
  const { pass, fail } = stillNeeded(labels);
  return pass + fail === 0
    ? "has enough labels to be validated"
    : `needs ${pass} more PASS and ${fail} more FAIL labels`;
}

export interface Chosen {
  source: "own" | "public";
  name: string;
  hash: string;
}

/** The labels on which a rubric must be validated: the project's own once there are enough, else its public set. */
export function chosenLabels({ own, descriptor }: KnownRubric): Chosen {
  const { pass, fail } = stillNeeded(own);
  if (descriptor && pass + fail > 0) {
    return { source: "public", name: `${descriptor.name}, by ${descriptor.credit}`, hash: hash(descriptor) };
  }
  const rows = distinct(own).map(({ rationale, ...row }) => row);
  return { source: "own", name: "the project's own labels", hash: hash(rows) };
}

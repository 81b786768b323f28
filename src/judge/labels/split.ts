import { CLASS_MINIMUM } from "../../analysis/agreement.ts";
import { groupBy } from "../../analysis/group-by.ts";
import { hash } from "../../core/hash.ts";
import type { Label } from "./label.ts";

export interface Split {
  development: Label[];
  heldOut: Label[];
}

/** A hash as a number from 0 to 1. It seeds every choice here, so the order of rows in a file changes nothing. */
function lot(value: unknown): number {
  return Number.parseInt(hash(value).slice(0, 12), 16) / 16 ** 12;
}

/** Each content once. Where people labelled the same content both ways, there is no truth to agree with. */
export function distinct(labels: Label[]): Label[] {
  const byLot = new Map<number, Label | undefined>();
  for (const label of labels) {
    const key = lot([label.input, label.expected, label.output]);
    if (!byLot.has(key)) byLot.set(key, label);
    else if (byLot.get(key)?.pass !== label.pass) byLot.set(key, undefined);
  }
  return [...byLot].sort(([a], [b]) => a - b).flatMap(([, label]) => label ?? []);
}

/**
 * A third of the documents are for development, unless the held-out rows need them to reach their minimum. So adding
 * labels never holds out a row on which a prompt was tuned.
 */
export function split(labels: Label[]): Split {
  const rows = distinct(labels).map((label) => ({ label, lot: lot(label.document) }));
  const lastNeeded = [true, false].map(
    (pass) =>
      rows
        .filter(({ label }) => label.pass === pass)
        .map((row) => row.lot)
        .sort((a, b) => b - a)[CLASS_MINIMUM - 1] ?? 0,
  );
  const cut = Math.min(1 / 3, ...lastNeeded);
  return {
    development: rows.filter((row) => row.lot < cut).map(({ label }) => label),
    heldOut: rows.filter((row) => row.lot >= cut).map(({ label }) => label),
  };
}

/** At most `rows` of one side of a split, half of each class. A larger sample contains every smaller one. */
export function balanced(labels: Label[], rows: number): Label[] {
  const classes = [true, false].map((pass) => labels.filter((label) => label.pass === pass));
  const each = Math.min(Math.floor(rows / 2), ...classes.map(({ length }) => length));
  return classes.flatMap((members) => members.slice(0, each));
}

/** In an order whose samples take `size` rows of each class from a document before they open the next. */
export function byDocument(labels: Label[], size: number): Label[] {
  return [...groupBy(labels, ({ document, pass }) => [`${pass} ${document}`]).values()]
    .flatMap((rows) => rows.map((label, index) => ({ label, place: Math.floor(index / size) + lot([label.document]) })))
    .sort((a, b) => a.place - b.place)
    .map(({ label }) => label);
}

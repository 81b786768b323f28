import { suggest } from "../../core/suggest.ts";
import { caseSchema } from "../schema.ts";

/** What a column holds: a key of a case or, as in `input.question`, one key inside it. */
export interface Column {
  key: string;
  inner?: string;
}

const KEYS = [...Object.keys(caseSchema.shape).filter((key) => key !== "notes"), "clause", "sentence"];
const loosely = (title: string): string =>
  title
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");
const BY_TITLE = new Map([
  ...KEYS.map((key) => [loosely(key), key] as const),
  ["slice", "slices"],
  ["assertion", "assertions"],
  ["expectedoutput", "expected"],
]);

export function columnOf(title: string): Column | undefined {
  const [, outer = title, inner] = /^([^.]+)\.(.+)$/.exec(title.trim()) ?? [];
  const key = BY_TITLE.get(loosely(outer));
  if (!key || (inner && !["input", "options", "call_options"].includes(key))) return undefined;
  return { key, inner: inner?.trim().normalize() };
}

/** A column for people. Any other unknown one may be a check that would never be applied. */
export function isNote(title: string): boolean {
  return /^(#|_|(notes?|comments?|remarks?|author|owner)$)/.test(title.trim().toLowerCase());
}

export function isHeader(titles: string[]): boolean {
  const keys = titles.flatMap((title) => columnOf(title)?.key ?? []);
  // A table that calls its input something else is still found, so that it is refused and not passed over.
  return (
    keys.some((key) => ["input", "image", "audio"].includes(key)) || (keys.includes("expected") && titles.length > 1)
  );
}

export function adviceOn(title: string): string {
  const near = suggest(title.trim(), KEYS);
  const other = "Start its name with # to keep it as a note, or with input. to make it a key of the input.";
  return near.startsWith("Did") ? near : other;
}

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const REPEATS = 10;

export interface BenchCase {
  id: string;
  input: string;
  contains: string;
  not_contains: string;
  matches: string;
  mock: string[];
}

const FILLER = "The rest of the notice repeats the opening hours and thanks the reader. ";

/** Cases with three checks each. One short reply in ten fails one; a long reply is the same in every trial, and passes. */
export function casesOf(count: number, outputLength?: number): BenchCase[] {
  return Array.from({ length: count }, (_, n) => {
    const good = `Never prop door ${n} open; do not prop it. `.padEnd(outputLength ?? 80, FILLER);
    return {
      id: `case-${n}`,
      input: `Notice ${n}. Door ${n} stays locked after six. Do not prop it open. ${FILLER}`,
      contains: `door ${n}`,
      not_contains: "guarantee",
      matches: "(not|never) prop",
      mock: outputLength ? [good] : [...Array(REPEATS - 1).fill(good), `Door ${n} locks.`],
    };
  });
}

export function write(dir: string, file: string, content: unknown): void {
  mkdirSync(dirname(join(dir, file)), { recursive: true });
  writeFileSync(join(dir, file), typeof content === "string" ? content : JSON.stringify(content));
}

/** A golden set of the cases. A reply that repeats is written once, with an alias, as a person would. */
export function writeGolden(dir: string, cases: BenchCase[], subject = "api: summarizer"): void {
  const lines = cases.map(({ mock, ...rest }, n) => {
    const keys = Object.entries(rest).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
    const replies = mock.map(
      (reply, i) => (i === 0 ? `&r${n} ` : "") + (i > 0 && reply === mock[0] ? `*r${n}` : JSON.stringify(reply)),
    );
    return `  - ${[...keys, `mock: [${replies.join(", ")}]`].join("\n    ")}\n`;
  });
  write(dir, "golden/notices.yaml", `${subject}\ncases:\n${lines.join("")}`);
}

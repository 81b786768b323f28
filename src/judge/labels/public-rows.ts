import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { list } from "tar";
import type { JsonObject } from "../../core/json.ts";
import type { Descriptor } from "./descriptor.ts";
import type { Label } from "./label.ts";

type File = Descriptor["files"][number];

function table(name: string, text: string): JsonObject[] {
  if (name.endsWith(".json")) return JSON.parse(text);
  // A research TSV has no quoting: a quotation mark in it is part of the sentence.
  return parse(text, { columns: true, bom: true, ...(name.endsWith(".tsv") && { delimiter: "\t", quote: false }) });
}

function member(file: string, name: string): string {
  const chunks: Buffer[] = [];
  list({ file, sync: true, onReadEntry: (entry) => entry.on("data", (chunk) => chunks.push(chunk)) }, [name]);
  return Buffer.concat(chunks).toString();
}

function rowsOf({ url, archive }: File, path: string): { row: JsonObject; document?: string }[] {
  if (!archive) return table(url, readFileSync(path, "utf8")).map((row) => ({ row }));
  const documents = member(path, archive.documents).split("\n").slice(1);
  return table(archive.rows, member(path, archive.rows)).map((row, index) => ({ row, document: documents[index] }));
}

function matches(which: Descriptor["pass"], value: unknown): boolean {
  if ("equals" in which) return String(value) === String(which.equals);
  const number = Number.parseFloat(String(value));
  return "at_least" in which ? number >= which.at_least : number <= which.at_most;
}

/** The labels in a public set's downloaded files. */
export function publicRows(descriptor: Descriptor, pathOf: (file: File) => string): Label[] {
  const { files, columns, alternatives, drop } = descriptor;
  return files
    .flatMap((file) => rowsOf(file, pathOf(file)))
    .filter(({ row }) => !(drop && String(row[drop]) === "true"))
    .flatMap(({ row, document }) =>
      columns.flatMap((names): Label[] => {
        const cell = (name?: string): string | undefined => (name ? String(row[name] ?? "").trim() : undefined);
        const [input, expected, output] = [names.input, names.expected, names.output].map(cell);
        const pass = matches(descriptor.pass, row[names.label]);
        if (!output || !(pass || matches(descriptor.fail, row[names.label]))) return [];
        const answers = alternatives ? expected?.split(alternatives) : expected;
        return [{ input, expected: answers, output, pass, document: document ?? input ?? output }];
      }),
    );
}

import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { casesOf, refusal, requestOf } from "../../../test/support/load.ts";
import { sheet, workbook } from "../../../test/support/xlsx.ts";
import { isHeader } from "./columns.ts";
import { parseCsv } from "./csv.ts";

const HEADER = ["id", "input", "expected", "slices", "max_words"];
const ROWS = [
  ["007", 'Café, "open"', "4.50", "x, y", "10"],
  ["b", "two\nlines", "no", "", ""],
];
const CLEAN = stringify([HEADER, ...ROWS]);
const READ = [
  ["007", 'Café, "open"', ["x", "y"], ["max_words: 10", "equals: 4.50"]],
  ["b", "two\nlines", [], ["equals: no"]],
];
const read = async (files) =>
  (await casesOf(files)).map((one) => [one.id, one.input, one.slices, one.assertions.map(({ label }) => label)]);

describe("a table", () => {
  it.each([
    ["clean", "csv", CLEAN],
    ["from Excel on Windows", "CSV", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
    ["with semicolons", "csv", `sep=;\n${stringify([HEADER, ...ROWS], { delimiter: ";" })}`],
    ["with tabs", "tsv", stringify([HEADER, ...ROWS], { delimiter: "\t" })],
    ["with spaces", "csv", stringify([HEADER, ...ROWS], { delimiter: ", ", quoted_match: /,/ })],
    ["under a title", "csv", `Our "golden set, 2024\n\n${CLEAN}\n , ,\n`],
    ["with titles as words", "csv", stringify([["ID", "Input ", "Expected output", "Slice", "Max Words"], ...ROWS])],
    ["with notes", "csv", stringify([[...HEADER, "Notes", "# by", ""], ...ROWS.map((row) => [...row, "a", "b", ""])])],
    [
      "in a workbook",
      "xlsx",
      workbook(
        sheet([["Read me"]]),
        sheet([["Title"], [], HEADER, [...ROWS[0].slice(0, 4), 10]]),
        sheet([HEADER, ROWS[1]]),
      ),
    ],
    [
      "as JSON Lines",
      "jsonl",
      `{"id":"007","input":"Café, \\"open\\"","expected":"4.50","slices":["x","y"],"max_words":10}\r\n\r\n{"id":"b","input":"two\\nlines","expected":"no"}`,
    ],
  ])("reads the same %s", async (_, ending, content) => {
    expect(await read({ [`golden/f.${ending}`]: content })).toEqual(READ);
  });

  it("takes lists, keys of the input, options, assertions and clauses from its columns", async () => {
    const [one] = await casesOf({
      "golden/f.yaml": { prompt: "{{q}}/{{extra}}", must: "be right" },
      "golden/f.tsv": [
        "input.q\tinput.extra\toptions.topK\tgood\tgood\tbad\tmock\tcontains\tcontains\tassertions\tclause\tprivate",
        'He said "hi"\t\t3\ta, b\tc\t["d",null]\t{throw: UnknownError}\te\tf\t"min_words: 2\nIs polite."\tbe right\tNo',
      ].join("\n"),
    });
    expect(one).toMatchObject({
      good: ["a, b", "c"],
      bad: ["d", null],
      mock: [{ throw: "UnknownError" }],
      private: false,
    });
    expect(requestOf(one)).toMatchObject({ input: 'He said "hi"/', options: { topK: 3 } });
    expect(one.assertions.map(({ label, clause }) => `${label} (${clause})`)).toEqual([
      "contains: e (be right)",
      "contains: f (be right)",
      "min_words: 2 (be right)",
    ]);
    expect(one.rubrics).toEqual([{ rubric: "Is polite.", sentence: true, clause: "be right" }]);
  });

  it.each([
    ["input,expectd\na,b", 'f.csv:1:2  Unknown column "expectd". Did you mean "expected"?'],
    ["text,expected\na,b", 'f.csv:1:1  Unknown column "text"'],
    ["input,input\na,b", "two columns"],
    ["a,b\nc,d", "no header"],
    ['input,expected\n"x\ny",z\nHello, world,b', "f.csv:4:3  This cell's column has no name"],
    ['input,expected\n"a,b\nc,d\n"e" f,g', "f.csv:2  A quotation mark in this row is not closed"],
    ["input,expected\na,#N/A", "f.csv:2:2  This cell holds a spreadsheet's error"],
    ["input,json,max_words\n\na,yes,many", 'f.csv:3:3  Bad argument for "max_words"'],
  ])("refuses %j", async (text, message) => {
    expect(await refusal({ "golden/f.csv": text })).toContain(message);
  });

  it.each([
    [{ xml: ' s="1"><v>45000</v></c>' }, "", "f.xlsx:2:2  This cell is a date"],
    [{ xml: ' t="e"><v>#NAME?</v></c>' }, "", "f.xlsx:2  Cell B2 holds an error"],
    [{ xml: "><f>A2</f><v></v></c>" }, "", "Cell B2 has a formula that was never worked out"],
    ["b", '<mergeCells><mergeCell ref="B2:B3"/></mergeCells>', "Cell B2 is merged"],
  ])("refuses a sheet with %j %s", async (cell, after, message) => {
    expect(
      await refusal({
        "golden/f.xlsx": workbook(
          sheet(
            [
              ["input", "expected"],
              ["a", cell],
            ],
            after,
          ),
        ),
      }),
    ).toContain(message);
  });

  it("gives back whatever a spreadsheet saved, with each row's line", () => {
    const cell = fc
      .string({ unit: fc.constantFrom("a", "é", ",", ";", "\t", "|", '"', "\n", " ") })
      .map((text) => `${text}x`.trim());
    fc.assert(
      fc.property(fc.array(fc.tuple(cell, cell)), fc.constantFrom(",", ";", "\t"), (rows, delimiter) => {
        const all = [["input", "expected"], ...rows];
        const lineOf = (index) => stringify(all.slice(0, index)).split("\n").length;
        expect(parseCsv(stringify(all, { delimiter }), "f.csv", isHeader).rows).toMatchObject(
          all.map((cells, index) => ({ cells, line: lineOf(index) })),
        );
      }),
      { seed: 1 },
    );
  });
});

import { truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { casesOf } from "../../test/support/load.ts";
import { project } from "../../test/support/project.ts";
import { sheet, workbook } from "../../test/support/xlsx.ts";

const lines = (n, line) => Array.from({ length: n }, (_, index) => `${line(index)}\n`).join("");

describe("input past a limit", () => {
  const REFUSED = {
    "big.yaml": ["x", "over the limit of 64 MB"],
    "deep.json": ["[".repeat(100_000), "limit of 64 levels"],
    "deep.ts": ["const a: any = { input: 1 }; a.expected = a; export default [a];", "limit of 64 levels"],
    "circle.yaml": ["- &a [*a]", "limit of 64 levels"],
    "laughs.yaml": [
      `a0: &a0 [x]\n${lines(30, (n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`)}`,
      "every alias written out",
    ],
    "aliases.yaml": [`- &a x\n${"- *a\n".repeat(100_001)}`, "limit of 100000 aliases"],
    "flood.json": [`[${"1,".repeat(10_000_000)}1]`, "limit of 2000000 lines and separators"],
    "packed.xlsx": [workbook(" ".repeat(65 * 2 ** 20)), "Unpacked, this file is over"],
    "far.xlsx": [
      workbook(
        sheet([["input"]]).replace("</sheetData>", '<row r="999999"><c r="XFD999999"><v>1</v></c></row></sheetData>'),
      ),
      "999999 rows",
    ],
    "rows.csv": [`input,json\n${"a,x\n".repeat(900_000)}`, "limit of 50000 cases"],
  };

  it("is refused within a heap of 256 MB", async () => {
    const { dir, cli } = project(
      Object.fromEntries(Object.entries(REFUSED).map(([file, [content]]) => [`golden/${file}`, content])),
    );
    truncateSync(join(dir, "golden/big.yaml"), 65 * 2 ** 20);
    const { code, stderr } = await cli(["add", "--input", "a", "--bad", "b"], {
      NODE_OPTIONS: "--max-old-space-size=256",
    });
    expect(code).toBe(2);
    for (const [file, [, message]] of Object.entries(REFUSED))
      expect(stderr).toMatch(new RegExp(`^golden/${file}.*${message}`, "m"));
  });

  it("does not include what users bring: an alias and a merge in each of 3000 cases", async () => {
    const golden = `- &first { id: a, input: a, json: true, slices: &s [x] }\n${lines(2999, (n) => `- { <<: *first, id: c${n}, slices: *s, good: [b] }`)}`;
    const cases = await casesOf({ "golden/f.yaml": golden });
    expect([cases.length, cases.at(-1)]).toMatchObject([3000, { id: "c2998", input: "a", slices: ["x"] }]);
  });
});

import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { load } from "../../test/support/load.ts";
import { resultOf } from "../page/stand-in/results.ts";
import { lint } from "./lint.ts";

it("finds nothing wrong with the examples in docs/checks.md", async () => {
  const blocks = [...readFileSync("docs/checks.md", "utf8").matchAll(/^```(yaml|ts)\n(.*?)^```/gms)];
  const { features } = await load(
    Object.fromEntries(blocks.map(([, type, text], at) => [`golden/f${at}.${type}`, text])),
  );
  expect(features).toHaveLength(3);
  expect(await lint(features, resultOf, new Map())).toEqual([]);
});

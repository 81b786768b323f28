import { afterAll, expect, test } from "vitest";
import { cases, openPage, passes, summarize } from "./page.mjs";

const { page, close } = await openPage();
let total = 0;

test.each(cases)("$id", async (one) => {
  let passed = 0;
  for (const reply of one.mock) passed += passes(one, (await summarize(page, one.input, [reply]))[0]);
  total += passed;
  expect(passed / one.mock.length).toBeGreaterThanOrEqual(0.9);
});

afterAll(async () => {
  await close();
  console.log(`${total} passed`);
});

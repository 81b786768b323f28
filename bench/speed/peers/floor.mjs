import { cases, openPage, passes, summarize } from "./page.mjs";

const { page, close } = await openPage();
let passed = 0;
for (const one of cases)
  passed += (await summarize(page, one.input, one.mock)).filter((output) => passes(one, output)).length;
await close();
console.log(`${passed} passed`);

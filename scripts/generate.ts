// Writes every generated file. With --check it writes nothing, and fails if one is out of date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { withChecksTable } from "../src/checks/manual.ts";
import { rubricSchema } from "../src/judge/rubric.ts";
import { judgeSettingsSchema } from "../src/judge/settings.ts";
import { fileSchemas, toJsonSchema } from "../src/project/json-schemas.ts";

const read = (file: string): string => (existsSync(file) ? readFileSync(file, "utf8") : "");

const generated = new Map([["docs/checks.md", withChecksTable(read("docs/checks.md"))]]);
const schemas = { ...fileSchemas(), judge: judgeSettingsSchema, rubric: rubricSchema };
for (const [name, schema] of Object.entries(schemas)) {
  generated.set(`schemas/${name}.json`, `${JSON.stringify(toJsonSchema(schema), null, 2)}\n`);
}

mkdirSync("schemas", { recursive: true });
for (const [file, text] of generated) {
  if (text === read(file)) continue;
  if (process.argv.includes("--check")) {
    console.error(`${file} is out of date. Run: npm run generate`);
    process.exitCode = 1;
  } else writeFileSync(file, text);
}

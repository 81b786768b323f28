import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";
import { profileSchema } from "../src/core/profile.ts";
import { withEvalite } from "./support/evalite.ts";
import { project, ROOT } from "./support/project.ts";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page: string) => readFileSync(join(ROOT, page), "utf8");
const blocks = (page: string, language: string) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map((match) => match[1] ?? "");

it("has a README whose feature lints and passes", async () => {
  const app = project({ "golden/summarize.yaml": blocks("README.md", "yaml")[0] });
  expect([(await app.cli(["lint"])).code, (await app.cli(["run", "--profile", "mock"])).code]).toEqual([0, 0]);
});

it("has a driver and a Vitest test that work as printed", async () => {
  const html = `<textarea></textarea><p data-testid="summary"></p>
    <button onclick="Summarizer.create().then((s) => s.summarize('text')).then((text) => { document.querySelector('p').textContent = text; })">Summarize</button>`;
  const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  const [drive, test] = blocks("docs/backends.md", "ts");
  const subject = blocks("docs/backends.md", "yaml")[0]?.replace(
    "localhost:5173",
    `127.0.0.1:${(server.address() as any).port}`,
  );
  const app = withEvalite(
    project({
      "golden/drive.ts": drive,
      "golden/f.yaml": `${subject}cases: [{ input: a, expected: Short. }]`,
      "own.test.ts": test,
    }),
  );
  expect(await app.cli(["run", "--profile", "mock", "--repeats", "1"])).toMatchObject({ code: 0 });
  const vitest = await app.start(["run"], {
    script: join(ROOT, "node_modules/vitest/vitest.mjs"),
    env: { NANO_EVALS_PROFILE: "mock" },
  }).done;
  expect(vitest).toMatchObject({ code: 0, stdout: expect.stringContaining("1 passed") });
});

it("has profiles that are valid, and a reference with every key", () => {
  const profiles = PAGES.flatMap((page) => blocks(page, "yaml")).filter((block) => block.startsWith("# profiles/"));
  expect(profiles.length).toBeGreaterThan(3);
  for (const block of profiles) profileSchema.parse(parse(block));
  for (const key of Object.keys(profileSchema.shape)) expect(read("docs/reference.md")).toContain(`\`${key}\``);
});

it("names every command, each of which has an example in its help, and only flags that exist", async () => {
  const { cli } = project();
  const names = [...(await cli(["--help"])).stdout.split("Commands:")[1].matchAll(/^ {2}([a-z]+) \[options\]/gm)].map(
    ([, name]) => name,
  );
  expect(names).toHaveLength(readdirSync(join(ROOT, "src/cli/commands")).length);
  const manual = PAGES.map(read).join("\n");
  for (const name of names) {
    const { stdout } = await cli([name, "--help"]);
    expect(stdout).toMatch(new RegExp(`Examples:\n  nano-evals ${name}`));
    expect(read("docs/reference.md")).toContain(`\`${name}\``);
    const uses = manual.match(new RegExp(`nano-evals ${name}(?! validate| pull)\\b[^\`\n#]*`, "g")) ?? [];
    for (const flag of uses.flatMap((use) => use.match(/--[a-z-]+/g) ?? []))
      expect(stdout, `${name} ${flag}`).toContain(flag);
  }
});

it.each(PAGES)("has no broken link in %s", (page) => {
  const slug = (heading: string) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  for (const [link, path, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
    const target = path ? join(dirname(page), path) : page;
    expect(existsSync(join(ROOT, target)), link).toBe(true);
    if (anchor)
      expect(
        read(target)
          .match(/(?<=^#+ ).*/gm)
          ?.map(slug),
        link,
      ).toContain(anchor);
  }
});

import { readdirSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const sources = readdirSync("src", { recursive: true }).map((file) => `src/${file.replaceAll("\\", "/")}`);
const isTest = (file) => file.includes(".test.");

rmSync("dist", { recursive: true, force: true });
await Promise.all([
  // Split, so that each command loads only what it imports.
  build({
    entryPoints: sources.filter((file) => /^src\/(\w+\.ts|cli\/main\.ts)$/.test(file) && !isTest(file)),
    outbase: "src",
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
  }),
  // `<name>.browser.ts(x)` becomes `dist/browser/<name>.js`, and the CSS that it imports `<name>.css`.
  build({
    entryPoints: sources
      .filter((file) => /\.browser\.tsx?$/.test(file))
      .map((file) => ({ in: file, out: basename(file).replace(/\.browser\.tsx?$/, "") })),
    outdir: "dist/browser",
    bundle: true,
    minify: true,
    target: "es2022",
  }),
]);

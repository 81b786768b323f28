import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { BuildFailure, BuildOptions, Loader, Plugin } from "esbuild";
import { hash } from "../core/hash.ts";
import { InputError, type Place } from "../core/problem.ts";
import { relativePath } from "../core/relative-path.ts";
import type { ModuleExport } from "../core/subject.ts";
import { RECEIVE } from "../page/protocol.ts";
import { BRIDGE_ORIGIN } from "./network.ts";

/** A user's export with all that it imports. */
export interface Bundle {
  source: string;
  hash: string;
  /** Absolute. */
  files: string[];
  /** Whether each trial needs a new page. */
  lasting: boolean;
}

/** State that outlives a module and that the page cannot undo by itself. */
const LASTING =
  /\b(indexedDB|caches|cookieStore|getDirectory|customElements|BroadcastChannel)\b|document\.cookie|Symbol\.for\(|(window|self|document|globalThis)\.addEventListener/;

const LOADERS: Record<string, Loader> = Object.fromEntries([
  ...[".css", ".scss", ".sass", ".less"].map((extension) => [extension, "empty"]),
  ...[".md", ".html"].map((extension) => [extension, "text"]),
  ...[".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".wasm"].map((extension) => [extension, "dataurl"]),
]);

/** Vite's way to import a file as text, in which prompts are often kept. */
const rawImports: Plugin = {
  name: "raw",
  setup(build) {
    build.onLoad({ filter: /./ }, async ({ path, suffix }) =>
      suffix === "?raw" ? { contents: await readFile(path), loader: "text" } : undefined,
    );
  },
};

const FOR_THE_PAGE: BuildOptions = {
  platform: "browser",
  loader: LOADERS,
  plugins: [rawImports],
  // The bundle is evaluated as a function's body, which has no `import.meta`.
  supported: { "import-meta": false },
  define: {
    "import.meta.env": JSON.stringify({ MODE: "production", PROD: true, DEV: false, SSR: false, BASE_URL: "/" }),
    "import.meta.url": JSON.stringify(`${BRIDGE_ORIGIN}/`),
    "process.env.NODE_ENV": '"production"',
  },
};

/** esbuild follows the app's tsconfig paths and npm imports. A failure names the line, or else the golden file's `place`. */
export async function bundle(dir: string, code: ModuleExport, place: Place, forNode = false): Promise<Bundle> {
  const { build } = await import("esbuild");
  const entry = `import { ${JSON.stringify(code.name)} as subject } from ${JSON.stringify(code.path)}; ${RECEIVE}(subject);`;
  try {
    const { outputFiles, metafile } = await build({
      ...(forNode ? { platform: "node", packages: "external" } : FOR_THE_PAGE),
      stdin: { contents: entry, resolveDir: dir },
      absWorkingDir: dir,
      bundle: true,
      format: "esm",
      // Comments and layout then leave the hash alone.
      minifyWhitespace: true,
      legalComments: "none",
      write: false,
      metafile: true,
      logLevel: "silent",
    });
    const source = outputFiles[0]?.text ?? "";
    const inputs = Object.keys(metafile.inputs).filter((file) => file !== "<stdin>");
    return {
      source,
      hash: hash(source),
      lasting: LASTING.test(source),
      files: inputs.map((file) => resolve(dir, file.replace(/\?.*/, ""))),
    };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    const name = relativePath(dir, code.path);
    throw new InputError(
      errors.map(({ text, location }) => ({
        ...(location && location.file !== "<stdin>"
          ? { file: location.file, line: location.line, column: location.column + 1 }
          : place),
        message: `Cannot bundle ${name}: ${text}.${text.endsWith('import "default"') ? ` Name an export: ${name}#name` : ""}`,
      })),
    );
  }
}

import { readFile } from "node:fs/promises";
import { SourceMap } from "node:module";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type BuildFailure, build, type Plugin, transform } from "esbuild";
import { InputError, type Place } from "../../core/problem.ts";
import { relativePath } from "../../core/relative-path.ts";
import { defineFeature } from "../define-feature.ts";
import type { UserFile } from "../source.ts";

/** A module with all of the user's own files that it imports, which Node would otherwise keep from the last load. */
export interface Bundle {
  code: string;
  /** Absolute paths. */
  imports: string[];
  /** Where a line and column of `code`, from 1, were written. */
  origin(line: number, column: number): Place | undefined;
}

const inNode: Plugin = {
  name: "in-node",
  setup(bundler) {
    bundler.onResolve({ filter: /^nano-evals$/ }, ({ path }) => ({ path, namespace: "own" }));
    bundler.onLoad({ filter: /./, namespace: "own" }, () => ({
      contents: `export const defineFeature = ${defineFeature}`,
    }));
    // Packages stay where they are installed, and are named in full because the bundle is in no folder.
    bundler.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, importer, pluginData }) => {
      if (pluginData) return undefined;
      const found = await bundler.resolve(path, { kind, resolveDir, importer, pluginData: true });
      if (kind === "entry-point" || !/[\\/]node_modules[\\/].*\.[cm]?js$/.test(found.path)) return undefined;
      return { path: kind === "require-call" ? found.path : pathToFileURL(found.path).href, external: true };
    });
    // Each file goes on knowing where it is.
    bundler.onLoad({ filter: /\.[cm]?[jt]s$/ }, async ({ path }) => {
      const text = await readFile(path, "utf8");
      if (!/import\.meta|__dirname|__filename/.test(text)) return undefined;
      const [url, filename, folder] = [pathToFileURL(path).href, path, dirname(path)].map((one) => JSON.stringify(one));
      const define = {
        "import.meta.url": url,
        "import.meta.filename": filename,
        "import.meta.dirname": folder,
        __filename: filename,
        __dirname: folder,
      } as Record<string, string>;
      const options = { define, loader: "ts", sourcemap: "inline", sourcefile: path } as const;
      // A syntax error is left for the bundler, which reports it with its place.
      return transform(text, options).then(
        ({ code }) => ({ contents: code }),
        () => undefined,
      );
    });
  },
};

export async function bundle(dir: string, { path, file }: UserFile, isPrivate: boolean): Promise<Bundle> {
  const from = JSON.stringify(path);
  try {
    const { outputFiles, metafile } = await build({
      entryPoints: [path],
      absWorkingDir: dir,
      outfile: "bundle.js",
      write: false,
      bundle: true,
      format: "esm",
      platform: "node",
      target: `node${process.versions.node}`,
      banner: { js: `const require = (await import("node:module")).createRequire(${from});` },
      sourcemap: "external",
      sourcesContent: false,
      metafile: true,
      logLevel: "silent",
      plugins: [inNode],
    });
    const output = (ending: string): string => outputFiles.find((one) => one.path.endsWith(ending))?.text ?? "";
    const inputs = Object.keys(metafile.inputs).filter((input) => !input.startsWith("own:"));
    return {
      code: output(".js"),
      imports: inputs.map((input) => resolve(dir, input)),
      origin(line, column) {
        const entry = new SourceMap(JSON.parse(output(".js.map"))).findEntry(line - 1, column - 1);
        if (!("originalSource" in entry) || entry.originalSource === undefined) return undefined;
        const written = relativePath(dir, resolve(dir, decodeURI(entry.originalSource)));
        return { file: written, line: entry.originalLine + 1, column: entry.originalColumn + 1 };
      },
    };
  } catch (error) {
    const { errors } = error as BuildFailure;
    if (!errors) throw error;
    throw new InputError(
      errors.map(({ location, text }) => ({
        file: location?.file ?? file,
        line: location?.line,
        column: location ? location.column + 1 : undefined,
        message: isPrivate
          ? "This does not compile. The compiler's words are left out, since they may be private."
          : text,
      })),
    );
  }
}

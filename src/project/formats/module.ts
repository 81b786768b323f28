import { randomUUID } from "node:crypto";
import { InputError } from "../../core/problem.ts";
import { messageOf } from "../../core/text.ts";
import { type Content, isRecord, type Path, positionsIn, readText, type UserFile } from "../source.ts";
import { bundle } from "./bundle.ts";

export interface Module {
  /** The absolute paths of the user's files that it imports. */
  imports: string[];
  /** Runs it. The value is missing where it exports nothing that could be cases. */
  run(): Promise<Content>;
}

/** A value knows nothing of its source, so a case is looked for by its id or input, and a key from there on. */
function locator(text: string, value: unknown): Content["locate"] {
  const position = positionsIn(text);
  const literals = new Map<string, number[]>();
  for (const { index, 2: literal = "" } of text.matchAll(/\b(?:id|input)["']?:\s*(["'`])(.*?)\1/g)) {
    const offsets = literals.get(literal) ?? [];
    offsets.push(index);
    literals.set(literal, offsets);
  }
  const found = new Map<unknown, number | undefined>();

  function startOf(item: unknown): number | undefined {
    if (!isRecord(item)) return undefined;
    if (!found.has(item)) found.set(item, literals.get(String(item.id ?? item.input))?.shift());
    return found.get(item);
  }

  return (path: Path) => {
    let [here, offset] = [value, Math.max(0, text.search(/export default|module\.exports/))];
    for (const key of path) {
      here = (here as Record<PropertyKey, unknown> | undefined)?.[key];
      const pattern = typeof key === "string" && /^\w+$/.test(key) && new RegExp(`\\b${key}["']?\\s*[:(]`, "g");
      if (pattern) pattern.lastIndex = offset;
      offset = (pattern ? pattern.exec(text)?.index : startOf(here)) ?? offset;
    }
    return position(offset);
  };
}

export async function readModule(dir: string, source: UserFile): Promise<Module> {
  const text = readText(source);
  // What does not compile or run cannot say which of its cases are private.
  const isPrivate = source.private || /\bprivate["']?\s*:/.test(text);
  const { code, imports, origin } = await bundle(dir, source, isPrivate);

  async function run(): Promise<Content> {
    // Node keeps a module by its address, and this one may read files that have changed.
    const name = randomUUID();
    const address = `data:text/javascript;base64,${Buffer.from(code).toString("base64")}#${name}`;
    let exported: Record<string, unknown>;
    try {
      exported = await import(address);
    } catch (error) {
      const [, line, column] = new RegExp(`${name}:(\\d+):(\\d+)`).exec((error as Error)?.stack ?? "") ?? [];
      const why = isPrivate ? ". Its words are left out, since they may be private." : `: ${messageOf(error)}`;
      const place = (line && origin(Number(line), Number(column))) || { file: source.file };
      throw new InputError({
        ...place,
        message: `Loading this threw an exception${why.replace(/data:text\S+/g, source.file)}`,
      });
    }
    const value = typeof exported.default === "function" ? undefined : exported.default;
    const isCases = (one: unknown): boolean =>
      [one].flat().some((item) => isRecord(item) && ("cases" in item || "input" in item));
    if (!("default" in exported) && Object.values(exported).some(isCases)) {
      throw new InputError({ file: source.file, message: 'Cases must be the default export: write "export default".' });
    }
    return { value, locate: locator(text, value) };
  }

  return { imports: imports.filter((path) => path !== source.path), run };
}

import { extname, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Case, keyOf } from "../core/feature.ts";
import type { Json } from "../core/json.ts";
import { InputError, type Place } from "../core/problem.ts";
import { appendToCsv } from "./edit/append-csv.ts";
import { appendToYaml } from "./edit/append-yaml.ts";
import { editFile } from "./edit/edit-file.ts";
import { parseYaml } from "./formats/yaml.ts";
import { entriesOf } from "./gather.ts";
import { loadProject } from "./load-project.ts";
import { Problems } from "./site.ts";
import { type UserFile, userFile } from "./source.ts";

type Kind = "good" | "bad";

function withExample(text: string, file: UserFile, place: Place, kind: Kind, output: Json): string | undefined {
  const { line = 1, column } = place;
  if (/\.[ct]sv$/i.test(file.path)) return appendToCsv(text, file.file, line, kind, output);
  if (/\.(jsonl|ndjson)$/i.test(file.path)) {
    const lines = text.split("\n");
    const edited = appendToYaml(lines[line - 1] ?? "", [kind], output);
    return edited && lines.with(line - 1, edited).join("\n");
  }
  const { features, cases } = entriesOf({ ...file, ...parseYaml(text, file.file) }, new Problems());
  const site = [...features.flatMap((one) => one.at("cases").items), ...cases].find(
    (one) => one.place.line === line && one.place.column === column,
  );
  return site && appendToYaml(text, [...site.path, kind], output);
}

function add(dir: string, found: Case, kind: Kind, output: Json): Place {
  const { place } = found;
  const refusal = (why: string): InputError =>
    new InputError({ ...place, message: `${why} Add the output to "${kind}" by hand.` });
  if (found.private) throw refusal("This case is private, so none of its outputs is written down.");
  if (found[kind].some((one) => isDeepStrictEqual(one, output))) return place;
  if (!/\.(ya?ml|json|jsonl|ndjson|[ct]sv)$/i.test(place.file))
    throw refusal(`A ${extname(place.file)} file cannot be edited for you.`);
  const file = userFile(dir, resolve(dir, place.file));
  if (editFile(file, (text) => withExample(text, file, place, kind, output))) return place;
  throw refusal("The way this case is written, such as with an alias, does not allow a safe edit.");
}

// An edit moves the cases below it, so each waits for the last and then looks its case up afresh.
let last: Promise<unknown> = Promise.resolve();

/** Adds an output to a case's examples, unless it is there. The file keeps its comments and layout. */
export function addExample(dir: string, key: string, kind: Kind, output: Json): Promise<Place> {
  const added = last.then(async () => {
    const project = await loadProject(dir);
    const found = project.features.flatMap(({ cases }) => cases).find((one) => keyOf(one) === key);
    if (!found) throw new InputError(`The golden set no longer has the case "${key}".`);
    return add(project.dir, found, kind, output);
  });
  last = added.catch(() => undefined);
  return added;
}

import { isDeepStrictEqual } from "node:util";
import { DEFAULT_SCALAR_STYLE_RULES, dump, SCALAR_STYLE, type ScalarStyleRule } from "js-yaml";
import { isCollection, isMap, isNode, isScalar, isSeq, type Node, parseDocument } from "yaml";
import type { Json } from "../../core/json.ts";
import { parseYaml } from "../formats/yaml.ts";
import type { Path } from "../source.ts";

const scalarStyleRules: ScalarStyleRule[] = [
  (layout) => {
    if (/\s$/.test(layout.node.value.replace(/(?<=\S)\n$/, ""))) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
  },
  ...Object.values(DEFAULT_SCALAR_STYLE_RULES),
];

/** YAML with no line folded. Text that ends in blank lines is quoted: as a block it would take in those that follow. */
export function toYaml(value: Json): string {
  return dump(value, { lineWidth: -1, noRefs: true, skipInvalid: true, scalarStyleRules }).replace(/\n$/, "");
}

function splice(text: string, path: Path, item: Json): string | undefined {
  const document = parseDocument(text);
  const nodeAt = (keys: Path): unknown => (keys.length === 0 ? document.contents : document.getIn(keys, true));
  const [list, owner, key] = [nodeAt(path), nodeAt(path.slice(0, -1)), String(path.at(-1))];
  const inline = JSON.stringify(item);
  const startOf = ({ range }: Node): number => range?.[0] ?? 0;
  const put = (from: number, added: string, to = from): string => text.slice(0, from) + added + text.slice(to);

  function endOf(node: unknown): number {
    if (isCollection(node) && !node.flow) return endOfItems(node.items);
    return text.slice(0, isNode(node) ? node.range?.[1] : 0).trimEnd().length;
  }

  function endOfItems(items: unknown[]): number {
    const last = items.at(-1);
    return endOf(isNode(last) ? last : ((last as { value: unknown }).value ?? (last as { key: unknown }).key));
  }

  /** Below a block collection, and as far in as it is. */
  function below(node: Node, value: Json): string {
    const indent = " ".repeat(startOf(node) - text.lastIndexOf("\n", startOf(node)) - 1);
    const lineEnd = `${text}\n`.indexOf("\n", endOf(node));
    return put(lineEnd, `\n${toYaml(value).replace(/^(?=.)/gm, indent)}`);
  }

  if (isSeq(list) && !list.flow) return below(list, [item]);
  if (isSeq(list))
    return list.items.length > 0 ? put(endOfItems(list.items), `, ${inline}`) : put(startOf(list) + 1, inline);
  if (isScalar(list) && list.value === null)
    return put(startOf(list), `${text[startOf(list) - 1] === ":" ? " " : ""}[${inline}]`, list.range?.[1]);
  if (isNode(list))
    return put(startOf(list), `[${JSON.stringify(valueAt(parseYaml(text, "").value, path))}, ${inline}]`, endOf(list));
  if (!isMap(owner)) return undefined;
  if (!owner.flow) return below(owner, { [key]: [item] });
  const isJson = owner.items.every((pair) => isScalar(pair.key) && pair.key.type === "QUOTE_DOUBLE");
  return put(endOfItems(owner.items), `, ${isJson ? JSON.stringify(key) : key}: [${inline}]`);
}

function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((inner, key) => (inner as Record<PropertyKey, unknown>)?.[key], value);
}

/**
 * A YAML or JSON text with one more item in the list at `path`, and all else as it was written.
 * There is no result unless it reads back as exactly that, which an alias to the list, for one, prevents.
 */
export function appendToYaml(text: string, path: Path, item: Json): string | undefined {
  const edited = splice(text, path, item);
  if (edited === undefined) return undefined;
  // Through JSON, so that aliases no longer share what is changed here.
  const top = JSON.parse(JSON.stringify([parseYaml(text, "").value]));
  const [around, key] = [valueAt(top, [0, ...path].slice(0, -1)) as Record<PropertyKey, unknown>, path.at(-1) ?? 0];
  around[key] = [...[around[key] ?? []].flat(), item];
  try {
    return isDeepStrictEqual([parseYaml(edited, "").value], top) ? edited : undefined;
  } catch {
    return undefined;
  }
}

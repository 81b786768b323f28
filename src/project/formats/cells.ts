import { argumentFromCell } from "../../checks/cell.ts";
import { checkNamed } from "../../checks/registry.ts";
import type { Column } from "./columns.ts";
import { parseYaml } from "./yaml.ts";

/** Keys that take a list, and so may have several columns. */
export const LISTS = new Set(["slices", "category", "good", "bad", "mock", "turns", "image", "audio", "allow_origins"]);

/** A cell that does not parse stays text, and validation says what should be there. */
function structure(text: string, json = false): unknown {
  try {
    return parseYaml(text, "", json).value ?? text;
  } catch {
    return text;
  }
}

const split = (text: string, separator: RegExp): string[] => text.split(separator).flatMap((item) => item.trim() || []);

function listFrom(key: string, text: string): unknown[] {
  const isText = ["good", "bad", "mock", "turns"].includes(key);
  const list = text.startsWith("[") && structure(text, isText);
  if (Array.isArray(list)) return list;
  if (key === "mock" && /^\{\s*"?(throw|hang|crash|calls)"?\s*:/.test(text)) return [structure(text)];
  return isText ? [text] : split(text, key === "image" || key === "audio" ? /[\n|]/ : /[\n|,;]/);
}

/** The entries of `assertions` that a cell stands for; or nothing where its column is no assertion. */
export function assertionsFrom(key: string, text: string): unknown[] | undefined {
  if (key === "rubric" || key === "sentence") return [{ [key]: split(text, key === "rubric" ? /[\n|,;]/ : /\n/) }];
  if (checkNamed(key)) {
    const argument = argumentFromCell(key, text);
    return argument === undefined ? [] : [{ [key]: argument }];
  }
  if (key !== "assertions") return undefined;
  const written = /^([[{]|- )/.test(text) ? structure(text) : text;
  if (typeof written !== "string") return [written].flat();
  return split(text, /\n/).flatMap((line) => {
    const [, name = "", argument = ""] = /^(?:- )?([a-z_]+):\s*(.+)$/.exec(line) ?? [];
    return name ? (assertionsFrom(name, argument) ?? [{ [name]: argument }]) : [line];
  });
}

/** The value that a cell stands for. An input or an expected output is text, however it looks. */
export function valueFrom({ key, inner }: Column, cell: string): unknown {
  const text = cell.trim();
  if (key === "input") return text.includes("\n") ? cell : text;
  if (LISTS.has(key)) return listFrom(key, text);
  if (inner) return /context$/i.test(inner) ? text : structure(text);
  if (key === "api" || key === "state" || key === "summaryType") return text.toLowerCase();
  if (key === "private") return /^(true|yes|y|x|1)$/i.test(text) || (/^(false|no|n|0)$/i.test(text) ? false : text);
  return ["options", "call_options", "response_schema", "app"].includes(key) ? structure(text) : text;
}

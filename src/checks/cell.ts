import { parse } from "yaml";
import type { Json } from "../core/json.ts";
import { checkNamed } from "./registry.ts";

function structureOf(text: string): Json | undefined {
  try {
    return parse(text, { logLevel: "error" });
  } catch {
    return undefined;
  }
}

function listOf(name: string, text: string): Json | undefined {
  // "[name]" is a placeholder and "[0-9]" a pattern; only quoted items make a list of texts.
  if (/^\[\s*["']/.test(text) && name !== "matches") return structureOf(text);
  // A choice of one is no choice, so here a separator is meant as one.
  const choice = /^(?:one_of|language|preserves$|no_invented)/.test(name);
  if (choice && text.startsWith("[")) return structureOf(text);
  const separator = (choice ? ["\n", "|", ";", ","] : ["\n"]).find((one) => text.includes(one));
  return separator && text.split(separator).flatMap((item) => item.trim() || []);
}

function rangeOf(text: string): Json | undefined {
  const ends = /^(-?\d+(?:\.\d+)?)\s*(?:\.\.|-|–|to)\s*(-?\d+(?:\.\d+)?)$/.exec(text);
  return ends?.slice(1).map(Number);
}

/**
 * The argument that a spreadsheet's cell stands for: the first reading of its text that the check accepts. There is
 * none for "no" or FALSE under a check that can only be switched on.
 */
export function argumentFromCell(name: string, cell: string): Json | undefined {
  const check = checkNamed(name);
  if (!check || name.startsWith("equals")) return cell;
  const text = cell.trim();
  const flag = /^(?:true|yes|y|x|1)$/i.test(text) || (/^(?:false|no|n|0)$/i.test(text) ? false : undefined);
  const readings = [listOf(name, text), text, structureOf(text), flag, rangeOf(text)];
  const accepted = readings.find((one) => one !== undefined && check.argument.safeParse(one).success);
  if (accepted === undefined && flag === false && check.example === true) return undefined;
  return accepted ?? (/^[{\d-]/.test(text) ? structureOf(text) : undefined) ?? text;
}

// The page imports this, so it imports nothing heavy.
import type { Json } from "./json.ts";
import { LIMITS } from "./limits.ts";
import type { Exception } from "./trial.ts";

function nestsWithin(value: Json, levels: number): boolean {
  if (value === null || typeof value !== "object") return true;
  return levels > 0 && Object.values(value).every((inner) => nestsWithin(inner, levels - 1));
}

/** JSON would turn these into `{}` or `null` without a word, and a check would then score what was never returned. */
function refuseLoss(_key: string, value: unknown): unknown {
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  const kept = ["Object", "Array", "String", "Boolean", "Null", "Undefined"].includes(kind) || Number.isFinite(value);
  if (!kept) throw new TypeError(`it holds ${kind === "Number" ? value : `a ${kind}`}`);
  return value;
}

/** What a user's code returned, as an output. Throws if it cannot be one. */
export function asOutput(value: unknown): Json {
  if (value === undefined) throw new TypeError("The subject returned nothing. To abstain, return null.");
  let text: string;
  try {
    text = typeof value === "string" ? value : JSON.stringify(value, refuseLoss);
  } catch (error) {
    throw new TypeError(`The output is not JSON: ${exceptionOf(error).message.split("\n")[0]}.`);
  }
  if (text.length > LIMITS.outputCharacters) {
    throw new RangeError(`The output has ${text.length} characters, and the limit is ${LIMITS.outputCharacters}.`);
  }
  const output: Json = typeof value === "string" ? value : JSON.parse(text);
  if (!nestsWithin(output, LIMITS.nesting)) throw new RangeError(`The output nests over ${LIMITS.nesting} deep.`);
  return output;
}

const LONGEST_MESSAGE = 2000;

/** The name and message of whatever was thrown. */
export function exceptionOf(thrown: unknown): Exception {
  const { name, message } = Object(thrown);
  const text = typeof message === "string" ? message : Object(thrown) === thrown ? "(no message)" : String(thrown);
  return { name: typeof name === "string" ? name : "Error", message: text.slice(0, LONGEST_MESSAGE) };
}

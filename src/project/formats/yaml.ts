import {
  CORE_SCHEMA,
  constructFromEvents,
  EVENT_ID,
  type Event,
  getScalarValue,
  mergeTag,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  YAMLException,
} from "js-yaml";
import { LIMITS } from "../../core/limits.ts";
import { InputError } from "../../core/problem.ts";
import { type Content, positionsIn } from "../source.ts";
import { Outline, startOf } from "./outline.ts";

const SCHEMA = CORE_SCHEMA.withTags(mergeTag);

/** Under these keys `007`, `1.10` and `True` are text, since as a number or a boolean they would read otherwise. */
const TEXT_KEY =
  /^(id|name|feature|features|slices|category|input|expected|good|bad|mock|(equals|one_of|contains|not_contains|matches|starts_with|ends_with)\w*)$/;

/** Whether a bare value, read as YAML reads it, would be spelled in another way. */
function changesSpelling(text: string): boolean {
  const { value } = SCHEMA.resolveImplicitScalarTag(text);
  return value !== null && String(value) !== text;
}

/** Refuses what would be misread, and marks as text what must keep its spelling. */
function inspect(text: string, events: Event[], json: boolean): void {
  let next = 1;
  const refuse = (offset: number, reason: string): never => YAMLException.throwAt(text, offset, reason);

  function bare(event: ScalarEvent, key?: ScalarEvent): void {
    const written = text.slice(event.valueStart, event.valueEnd);
    if (json && !/^(true|false|null|-?\d[\d.eE+-]*)$/.test(written)) {
      refuse(event.valueStart, "text needs double quotes, and a comma after them");
    }
    // In JSON a number is meant as one, unless it is too long to be held.
    if (!key || (json && !/^\d{16,}$/.test(written)) || !changesSpelling(written)) return;
    if (TEXT_KEY.test(getScalarValue(text, key))) event.style = SCALAR_STYLE.SINGLE_QUOTED;
  }

  function visit(key?: ScalarEvent): void {
    const event = events[next++];
    if (event?.type === EVENT_ID.SCALAR && event.style === SCALAR_STYLE.PLAIN && event.valueStart >= 0)
      bare(event, key);
    if (event?.type !== EVENT_ID.SEQUENCE && event?.type !== EVENT_ID.MAPPING) return;
    while (events[next]?.type !== EVENT_ID.POP) {
      const name = event.type === EVENT_ID.MAPPING ? events[next] : undefined;
      if (name && name.type !== EVENT_ID.SCALAR) refuse(event.start, "text that starts with a brace needs quotes");
      if (name) visit();
      visit((name as ScalarEvent | undefined) ?? key);
    }
    next++;
  }

  visit();
  const second = events.slice(next).find((event) => startOf(event) >= 0);
  if (second) refuse(startOf(second), "a second document starts here; give it a file of its own");
}

/** The parser's reason, less the names of tags and aliases, which may be private text that lacks its quotes. */
function explain(reason: string, lines: string): string {
  if (reason.includes("maxDepth")) return `it is nested deeper than the limit of ${LIMITS.nesting} levels`;
  if (/maxAliases|maxTotalMergeKeys/.test(reason)) return `it has more than the limit of ${LIMITS.yamlAliases} aliases`;
  if (/^\s*```/m.test(lines)) return "it has a Markdown code fence; remove that line";
  if (/^\s*\/[/*]/m.test(lines)) return "it has a // comment; remove that line";
  if (/:\u00a0|^ *\u00a0/m.test(lines))
    return "it has a no-break space where a plain one belongs, as text copied from a page does";
  if (/\b(alias|tag|anchor)\b/.test(reason))
    return "an unknown alias or tag; text that starts with *, & or ! needs quotes";
  if (reason.includes("bad indentation")) return `${reason}; text with ": " in it needs quotes`;
  return reason;
}

/** Reads YAML, or JSON with the same parser, which knows where each value is and refuses a repeated key. */
export function parseYaml(text: string, file: string, json = false): Content {
  try {
    const events = parseEvents(text, { maxDepth: LIMITS.nesting });
    inspect(text, events, json);
    const limits = { maxAliases: LIMITS.yamlAliases, maxTotalMergeKeys: 10 * LIMITS.yamlAliases };
    const [value] = constructFromEvents(events, { source: text, schema: SCHEMA, ...limits });
    const [position, outline] = [positionsIn(text), new Outline(text, events)];
    return { value, locate: (path) => position(outline.offsetOf(path)) };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const { line = 0, column = 0 } = error.mark ?? {};
    // A parser often notices a fault only on the line after it.
    const nearby = text
      .split("\n", line + 1)
      .slice(-2)
      .join("\n");
    const message = `This ${json ? "JSON" : "YAML"} cannot be read: ${explain(error.reason, nearby)}.`;
    throw new InputError({ file, line: line + 1, column: column + 1, message });
  }
}

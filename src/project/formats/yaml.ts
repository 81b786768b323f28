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
import { type Content, type Path, positionsIn } from "../source.ts";

const SCHEMA = CORE_SCHEMA.withTags(mergeTag);

/** Under these keys `007`, `1.10` and `True` are text, since as a number or a boolean they would read otherwise. */
const TEXT_KEY =
  /^(id|name|feature|features|slices|category|input|expected|good|bad|mock|(equals|one_of|contains|not_contains|matches|starts_with|ends_with)\w*)$/;

/** Where a value is written. An entry of a mapping starts at its key. */
interface Outline {
  start: number;
  event: Event;
  children?: Map<PropertyKey, Outline>;
}

/** Whether a bare value, read as YAML reads it, would be spelled in another way. */
function changesSpelling(text: string): boolean {
  const { value } = SCHEMA.resolveImplicitScalarTag(text);
  return value !== null && String(value) !== text;
}

function outlineOf(text: string, events: Event[], json: boolean): Outline | undefined {
  let next = 1;
  const refuse = (offset: number, reason: string): never => YAMLException.throwAt(text, offset, reason);

  function scalar(event: ScalarEvent, key: string): void {
    if (event.style !== SCALAR_STYLE.PLAIN || event.valueStart < 0) return;
    const written = text.slice(event.valueStart, event.valueEnd);
    if (json && !/^(true|false|null|-?\d[\d.eE+-]*)$/.test(written)) {
      refuse(event.valueStart, "text needs double quotes, and a comma after them");
    }
    // In JSON a number is meant as one, unless it is too long to be held.
    const isText = !json || /^\d{16,}$/.test(written);
    if (isText && TEXT_KEY.test(key) && changesSpelling(written)) event.style = SCALAR_STYLE.SINGLE_QUOTED;
  }

  function node(key: string): Outline {
    const event = events[next++] as Event;
    if (event.type === EVENT_ID.SCALAR) {
      scalar(event, key);
      return { event, start: startOf(event) };
    }
    if (event.type !== EVENT_ID.SEQUENCE && event.type !== EVENT_ID.MAPPING) return { event, start: startOf(event) };
    const children = new Map<PropertyKey, Outline>();
    while (events[next]?.type !== EVENT_ID.POP) {
      if (event.type === EVENT_ID.SEQUENCE) {
        children.set(children.size, node(key));
        continue;
      }
      const { event: name, start } = node("");
      if (name.type !== EVENT_ID.SCALAR) return refuse(event.start, "text that starts with a brace needs quotes");
      const inner = getScalarValue(text, name);
      children.set(inner, Object.assign(node(inner), { start }));
    }
    next++;
    return { event, start: event.start, children };
  }

  if (events.length === 0) return undefined;
  const root = node("");
  const second = events.slice(next).find((event) => startOf(event) >= 0);
  if (second) refuse(startOf(second), "a second document starts here; give it a file of its own");
  return root;
}

function startOf(event: Event): number {
  if (event.type === EVENT_ID.ALIAS) return event.anchorStart - 1;
  if (event.type !== EVENT_ID.SCALAR) return "start" in event ? event.start : -1;
  const quoted = event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED;
  return event.valueStart - (quoted ? 1 : 0);
}

/** The parser's reason, less the names of tags and aliases, which may be private text that lacks its quotes. */
function explain(reason: string): string {
  if (reason.includes("maxDepth")) return `it is nested deeper than the limit of ${LIMITS.nesting} levels`;
  if (/maxAliases|maxTotalMergeKeys/.test(reason)) return `it has more than the limit of ${LIMITS.yamlAliases} aliases`;
  if (/\b(alias|tag|anchor)\b/.test(reason))
    return "an unknown alias or tag; text that starts with *, & or ! needs quotes";
  if (reason.includes("bad indentation")) return `${reason}; text with ": " in it needs quotes`;
  return reason;
}

/** Reads YAML, or JSON with the same parser, which knows where each value is and refuses a repeated key. */
export function parseYaml(text: string, file: string, json = false): Content {
  try {
    const events = parseEvents(text, { maxDepth: LIMITS.nesting });
    const outline = outlineOf(text, events, json);
    const limits = { maxAliases: LIMITS.yamlAliases, maxTotalMergeKeys: 10 * LIMITS.yamlAliases };
    const [value] = constructFromEvents(events, { source: text, schema: SCHEMA, ...limits });
    const position = positionsIn(text);
    const locate = (path: Path): ReturnType<typeof position> => {
      let here = outline;
      for (const key of path) {
        const inner = here?.children?.get(key);
        if (!inner || inner.start < 0) break;
        here = inner;
      }
      return position(Math.max(0, here?.start ?? 0));
    };
    return { value, locate };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const { line = 0, column = 0 } = error.mark ?? {};
    const message = `This ${json ? "JSON" : "YAML"} cannot be read: ${explain(error.reason)}.`;
    throw new InputError({ file, line: line + 1, column: column + 1, message });
  }
}

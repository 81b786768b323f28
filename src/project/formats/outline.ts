import { EVENT_ID, type Event, getScalarValue, SCALAR_STYLE, type ScalarEvent } from "js-yaml";
import type { Path } from "../source.ts";

/** The parser's events, with the index at which each value's own events end. */
export class Outline {
  private readonly ends: Int32Array;
  private readonly lists = new Map<number, number[]>();

  constructor(
    private readonly text: string,
    private readonly events: Event[],
  ) {
    this.ends = new Int32Array(events.length);
    const open: number[] = [];
    for (const [index, { type }] of events.entries()) {
      this.ends[type === EVENT_ID.POP ? (open.pop() as number) : index] = index + 1;
      if (type === EVENT_ID.DOCUMENT || type === EVENT_ID.SEQUENCE || type === EVENT_ID.MAPPING) open.push(index);
    }
  }

  private children(index: number): number[] {
    const found = [];
    for (let at = index + 1; at < (this.ends[index] as number) - 1; at = this.ends[at] as number) found.push(at);
    return found;
  }

  /** The offset of the value at a path, or of the nearest one around it. An entry of a mapping starts at its key. */
  offsetOf(path: Path): number {
    let [here, offset] = [1, startOf(this.events[1])];
    for (const key of path) {
      const isList = this.events[here]?.type === EVENT_ID.SEQUENCE;
      const children = this.lists.get(here) ?? this.children(here);
      if (isList) this.lists.set(here, children);
      const found = isList
        ? children[key as number]
        : children.find(
            (at, nth) => nth % 2 === 0 && getScalarValue(this.text, this.events[at] as ScalarEvent) === key,
          );
      if (found === undefined || startOf(this.events[found]) < 0) break;
      [here, offset] = [isList ? found : found + 1, startOf(this.events[found])];
    }
    return Math.max(0, offset);
  }
}

export function startOf(event: Event | undefined): number {
  if (event?.type === EVENT_ID.ALIAS) return event.anchorStart - 1;
  if (event?.type !== EVENT_ID.SCALAR) return event && "start" in event ? event.start : -1;
  const quoted = event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED;
  return event.valueStart - (quoted ? 1 : 0);
}

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Json } from "../../core/json.ts";
import { MARKS } from "../dots.ts";
import { href } from "./route.ts";

interface Holding {
  children?: ComponentChildren;
}

export function Card(
  props: Holding & { title: ComponentChildren; hint?: ComponentChildren; id?: string },
): JSX.Element {
  return (
    <section class="card" id={props.id}>
      <header>
        <h2>{props.title}</h2>
        {props.hint && <p>{props.hint}</p>}
      </header>
      {props.children}
    </section>
  );
}

/** Labelled values. One that is missing is left out. */
export function Facts({ of }: { of: [label: string, value: ComponentChildren][] }): JSX.Element {
  return <dl class="facts">{of.map(([label, value]) => value && [<dt>{label}</dt>, <dd>{value}</dd>])}</dl>;
}

export function Tag({ tone = "plain", children }: Holding & { tone?: string }): JSX.Element {
  return <span class={`tag ${tone}`}>{children}</span>;
}

export function Links({ to, names }: { to: "slice" | "gate" | "feature"; names: string[] }): JSX.Element {
  return (
    <span class="chips">
      {names.map((name) => (
        <a key={name} href={href({ [to]: name })}>
          {name}
        </a>
      ))}
    </span>
  );
}

const OUTCOMES = new Map<string, string>(Object.entries(MARKS).map(([outcome, mark]) => [mark, outcome]));
const MOST_DOTS = 40;

/** Draws what `dots` wrote. The counts always stand beside it, so it is hidden from screen readers. */
export function Dots({ marks }: { marks: string }): JSX.Element {
  return (
    <span class="dots" aria-hidden="true">
      {[...marks.replaceAll(" ", "").slice(0, MOST_DOTS)].map((mark) =>
        OUTCOMES.has(mark) ? <i class={`dot ${OUTCOMES.get(mark)}`} /> : mark,
      )}
      {marks.length > MOST_DOTS + 2 && "…"}
    </span>
  );
}

/** An input or an output. A line break at its end is drawn, because a check may have failed on it. */
export function Value({ of }: { of: Json | undefined }): JSX.Element {
  if (of === undefined) return <p class="none">None in the log.</p>;
  if (of === "" || of === null) return <p class="none">{of === null ? "null: it abstained." : "Empty text."}</p>;
  if (typeof of !== "string") return <pre class="value code">{JSON.stringify(of, null, 2)}</pre>;
  return <pre class={`value ${of.endsWith("\n") ? "breaks" : ""}`}>{of.replace(/\n$/, "")}</pre>;
}

/** The first of many items, and a button for more. A long list would make the page slow. */
export function useFirst<T>(items: T[], first: number): [shown: T[], more: JSX.Element | false] {
  const [most, setMost] = useState(first);
  const rest = items.length - most;
  const more = rest > 0 && (
    <button type="button" class="more" onClick={() => setMost(most + 200)}>
      Show {rest > 200 ? `200 of ${rest}` : rest} more
    </button>
  );
  return [items.slice(0, most), more];
}

/** Columns after the first hold figures. */
export function Table(props: { head: string[]; rows: ComponentChildren[][]; first?: number }): JSX.Element {
  const [rows, more] = useFirst(props.rows, props.first ?? 12);
  return (
    <>
      <div class="scroll">
        <table>
          <thead>
            <tr>
              {props.head.map((label) => (
                <th key={label}>{label}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, ...cells]) => (
              <tr>
                <th scope="row">{name}</th>
                {cells.map((cell) => (
                  <td>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </>
  );
}

export function when(iso: string): string {
  return `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`;
}

import type { JSX } from "preact";
import { outOf } from "../../analysis/figures.ts";
import { groupBy } from "../../analysis/group-by.ts";
import { rows } from "./data.ts";
import { Card, Dots } from "./parts.tsx";
import { caseHref, href } from "./route.ts";

/** More than this is a list to search, and no picture. */
const MOST_CASES = 150;

/** The dots of every case at once. */
export function Wall(): JSX.Element | false {
  const own = rows.filter(({ result }) => !result.elsewhere);
  return (
    own.length <= MOST_CASES && (
      <Card title="Every case" hint="One mark for each trial." id="wall">
        <div class="wall">
          {[...groupBy(own, ({ result }) => [result.feature])].map(([feature, cases]) => (
            <div key={feature}>
              <h3>
                <a href={href({ feature })}>{feature}</a>
              </h3>
              {cases.map(({ key, marks, result }) => (
                <a key={key} href={caseHref(key)} title={`${key}: ${result.rate === null ? "no rate" : outOf(result)}`}>
                  <Dots marks={marks.split(" +")[0] ?? ""} />
                  <span>{result.id}</span>
                </a>
              ))}
            </div>
          ))}
        </div>
      </Card>
    )
  );
}

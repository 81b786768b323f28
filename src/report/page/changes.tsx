import type { JSX } from "preact";
import type { CaseDifference, Comparison } from "../../analysis/comparison.ts";
import { outOf, percent, points } from "../../analysis/figures.ts";
import { count } from "../../core/text.ts";
import { duration, MOVES, sideName } from "../wording.ts";
import { rowOf } from "./data.ts";
import { WordDiff } from "./diff.tsx";
import { Card, Facts, Table, useFirst, Value } from "./parts.tsx";
import { caseHref, href } from "./route.ts";

function Move({ key, before, after }: CaseDifference): JSX.Element {
  const scores = [before, after].flatMap((view) => (view ? [view.rate === null ? "no rate" : outOf(view)] : []));
  const [was, is] = [before?.output, after?.output];
  return (
    <a class="row" href={rowOf.has(key) ? caseHref(key) : undefined}>
      <span class="head">
        <b>{key}</b>
        <span>{scores.join(" → ")}</span>
      </span>
      {was !== undefined && is !== undefined ? (
        <WordDiff before={was} after={is} labels={["Before", "After"]} />
      ) : (
        (is ?? was) !== undefined && <Value of={is ?? was} />
      )}
    </a>
  );
}

function Moves({ title, cases }: { title: string; cases: CaseDifference[] }): JSX.Element | false {
  const [shown, more] = useFirst(cases, 8);
  return (
    cases.length > 0 && (
      <Card title={title} hint={count(cases.length, "case")}>
        <div class="rows">
          {shown.map(Move)}
          {more}
        </div>
      </Card>
    )
  );
}

function Differences({ of, groups }: { of: "feature" | "slice"; groups: Comparison["slices"] }): JSX.Element | false {
  const rows = groups
    .toSorted((a, b) => a.difference - b.difference)
    .map((one) => [
      <a href={href({ [of]: one.name })}>{one.name}</a>,
      percent(one.before),
      percent(one.after),
      points(one),
    ]);
  return (
    rows.length > 0 && (
      <Card title={`By ${of}`} hint="Paired by case.">
        <Table head={["Name", "Before", "After", "Change (95% interval)"]} rows={rows} />
      </Card>
    )
  );
}

export function Changes({ comparison }: { comparison: Comparison }): JSX.Element {
  const { before, after, headline, causes, overall, held, leftOut } = comparison;
  const timed = before.latency && after.latency;
  return (
    <>
      <header class="title">
        <h1>{headline || "The same browser, model and prompts"}</h1>
        <p>
          This run against {sideName(before)}. {count(held, "case")} held.{" "}
          {leftOut > 0 && `A filter or a shard left ${leftOut} out.`}
        </p>
        <Facts
          of={[
            ...causes.map((cause): [string, string] => [cause.what, `${cause.before} → ${cause.after}`]),
            ["pass rate", overall && `${percent(overall.before)} → ${percent(overall.after)}, ${points(overall)}`],
            ["median time", timed && `${duration(before.latency?.p50)} → ${duration(after.latency?.p50)}`],
          ]}
        />
      </header>
      {MOVES.map(([list, title]) => (
        <Moves key={list} title={title} cases={comparison[list]} />
      ))}
      <div class="pair">
        <Differences of="feature" groups={comparison.features} />
        <Differences of="slice" groups={comparison.slices} />
      </div>
    </>
  );
}

import type { JSX } from "preact";
import { count } from "../../core/text.ts";
import { worstFirst } from "../failures.ts";
import { intervalText, totals } from "../wording.ts";
import { assessment, matches, type Row, rows } from "./data.ts";
import { CaseList } from "./lists.tsx";
import { Rubrics } from "./overview.tsx";
import { Card } from "./parts.tsx";
import { Contract, FeatureRates } from "./rates.tsx";
import { href, type Route, replaceRoute } from "./route.ts";
import { Trend } from "./trend.tsx";

const SHOWS = new Map<string, (row: Row) => boolean>([
  ["failing", ({ result }) => result.failed > 0],
  ["newly failing", ({ result }) => result.reference?.change === "newly-failing"],
  ["flaky", ({ result }) => result.failed > 0 && result.passed > 0],
  ["errored", ({ result }) => result.errored + result.extra.errored > 0],
  ["unscored", ({ result }) => result.rate === null],
  ["passing", ({ result }) => result.rate === 1],
]);

function Filters({ route }: { route: Route }): JSX.Element {
  const set = (key: keyof Route, value: string): void => replaceRoute({ ...route, view: "cases", [key]: value });
  const choice = (key: keyof Route, any: string, names: string[]): JSX.Element => (
    <select aria-label={key} value={route[key] ?? ""} onChange={(event) => set(key, event.currentTarget.value)}>
      <option value="">{any}</option>
      {names.map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  );
  const names = (groups: { name: string }[]): string[] => groups.map(({ name }) => name).sort();
  return (
    <search class="filters">
      <input
        id="search"
        type="search"
        aria-label="Search"
        placeholder="Search names, inputs, outputs and reasons"
        value={route.q ?? ""}
        onInput={(event) => set("q", event.currentTarget.value)}
      />
      {choice("show", "Any result", [...SHOWS.keys()])}
      {choice("feature", "Any feature", names(assessment.features))}
      {choice("slice", "Any slice", names(assessment.slices))}
    </search>
  );
}

/** All cases, or those of a feature, a slice or both. */
export function Cases({ route }: { route: Route }): JSX.Element {
  const { feature, slice, show = "", q = "" } = route;
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const found = rows
    .filter(({ result }) => !result.elsewhere && (!feature || result.feature === feature))
    .filter((row) => (!slice || row.result.slices.includes(slice)) && (SHOWS.get(show)?.(row) ?? true))
    .filter((row) => matches(row, words))
    .sort(worstFirst);
  const own = assessment.features.find(({ name }) => name === feature);
  const scope = own ?? (feature ? undefined : { ...assessment.overall, slices: assessment.slices });
  const group = slice ? scope?.slices.find(({ name }) => name === slice) : scope;
  return (
    <>
      <header class="title">
        <h1>{[feature, slice && `Slice ${slice}`].filter(Boolean).join(" · ") || "Cases"}</h1>
        <p>
          {group ? totals(group) : "It has no case in this run."}{" "}
          {group?.interval && `95% interval: ${intervalText(group.interval)}.`}
        </p>
      </header>
      <Filters route={route} />
      <Card title={<output>{count(found.length, "case")}</output>} hint="The worst come first.">
        <CaseList key={href(route)} of={found} first={own ? 20 : 100} />
      </Card>
      {own && !slice && (
        <>
          <div class="pair">
            <FeatureRates features={[own]} />
            <Contract feature={own.name} />
          </div>
          <Trend feature={own.name} />
          <Rubrics feature={own.name} />
        </>
      )}
    </>
  );
}

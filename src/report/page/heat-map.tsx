import type { JSX } from "preact";
import type { GroupResult } from "../../analysis/assessment.ts";
import { count } from "../../core/text.ts";
import { intervalText, lowestFirst, rateText } from "../wording.ts";
import { assessment } from "./data.ts";
import { Card, Table } from "./parts.tsx";
import { href, type Route } from "./route.ts";

const MOST_FEATURES = 12;
/** The least rate of each shade. */
const SHADES = [1, 0.9, 0.75, 0.5, 0];

function Cell({ group, route }: { group?: GroupResult; route: Route }): JSX.Element | null {
  if (!group) return null;
  const { rate, cases, interval } = group;
  const shade = rate === null ? "none" : SHADES.findIndex((least) => rate >= least - 1e-9);
  const title = rate === null ? undefined : `95% interval ${intervalText(interval)}`;
  return (
    <a class={`cell shade-${shade}`} href={href(route)} title={title}>
      <b>{rateText(rate)}</b> <small>{rate !== null && count(cases, "case")}</small>
    </a>
  );
}

export function HeatMap(): JSX.Element | false {
  const all = assessment.features.filter(({ slices }) => slices.length > 0).sort(lowestFirst);
  const features = all.slice(0, MOST_FEATURES).map(({ name, slices }) => ({
    name,
    bySlice: new Map(slices.map((slice) => [slice.name, slice])),
  }));
  const rows = assessment.slices.toSorted(lowestFirst).map((group) => {
    const slice = group.name;
    return [
      <a href={href({ slice })}>{slice}</a>,
      <Cell group={group} route={{ slice }} />,
      ...features.map(({ name, bySlice }) => <Cell group={bySlice.get(slice)} route={{ feature: name, slice }} />),
    ];
  });
  const cut = all.length > features.length ? ` The ${MOST_FEATURES} lowest of ${all.length} features are shown.` : "";
  return (
    rows.length > 0 && (
      <Card title="Slices by feature" hint={`The weakest come first.${cut}`} id="heat-map">
        <Table head={["Slice", "All features", ...features.map(({ name }) => name)]} rows={rows} first={10} />
      </Card>
    )
  );
}

import type { ComponentChildren, JSX } from "preact";
import type { GroupResult } from "../../analysis/assessment.ts";
import { percent } from "../../analysis/figures.ts";
import type { Rate } from "../../analysis/intervals.ts";
import { count } from "../../core/text.ts";
import { baselineFindings, intervalText, lowestFirst, rateText } from "../wording.ts";
import { assessment, data } from "./data.ts";
import { Card, Tag, useFirst } from "./parts.tsx";
import { href } from "./route.ts";

export interface RateRow extends Rate {
  label: ComponentChildren;
  baseline?: number;
  /** Said in place of a rate. */
  instead?: ComponentChildren;
}

export function along(share: number): string {
  return `${share * 100}%`;
}

function Line({ label, cases, rate, interval, baseline, instead }: RateRow): JSX.Element {
  return (
    <li>
      <span class="name">
        {label}
        <small>
          {cases > 0 && count(cases, "case")}
          {baseline !== undefined && `, baseline ${percent(baseline)}`}
        </small>
      </span>
      <span class="track" aria-hidden="true">
        {interval && <i class="range" style={{ left: along(interval.low), right: along(1 - interval.high) }} />}
        {baseline !== undefined && <i class="diamond" style={{ left: along(baseline) }} />}
        {rate !== null && <i class="point" style={{ left: along(rate) }} />}
      </span>
      <span class="figure">
        {instead ?? <b>{rateText(rate)}</b>}
        <small>{intervalText(interval)}</small>
      </span>
    </li>
  );
}

/** Rates on one scale from 0 to 100%, each inside its interval. */
export function Rates({ of }: { of: RateRow[] }): JSX.Element {
  const [shown, more] = useFirst(of, 12);
  return (
    <>
      <ul class="rates">{shown.map(Line)}</ul>
      {more}
      <p class="legend">
        <span>
          <i class="point" /> pass rate, from 0 to 100%
        </span>
        <span>
          <i class="range" /> 95% interval
        </span>
        {of.some(({ baseline }) => baseline !== undefined) && (
          <span>
            <i class="diamond" /> baseline without AI
          </span>
        )}
      </p>
    </>
  );
}

export function FeatureRates({ features }: { features: GroupResult[] }): JSX.Element {
  const baselines = new Map(assessment.baselines.map((one) => [one.feature, one]));
  const said = baselineFindings(assessment, data.fingerprint).filter(({ feature }) =>
    features.some(({ name }) => name === feature),
  );
  const [shown, more] = useFirst(
    said.filter(({ earnsItsPlace }) => features.length === 1 || earnsItsPlace === "no"),
    3,
  );
  return (
    <Card title="Pass rate by feature">
      <Rates
        of={features.toSorted(lowestFirst).map((feature) => ({
          ...feature,
          label: <a href={href({ feature: feature.name })}>{feature.name}</a>,
          baseline: baselines.get(feature.name)?.paired?.before,
        }))}
      />
      {shown.map(({ feature, summary }) => (
        <p key={feature} class="remark">
          <b>{feature}.</b> {summary}
        </p>
      ))}
      {more}
    </Card>
  );
}

export function Contract({ feature }: { feature: string }): JSX.Element | false {
  const lines = assessment.clauses
    .filter((clause) => clause.feature === feature)
    .map((clause) => ({
      ...clause,
      label: `${clause.kind.replace("_", " ")} ${clause.text}`,
      instead: clause.untested ? <Tag tone="inconclusive">untested</Tag> : undefined,
    }));
  return (
    lines.length > 0 && (
      <Card title="Contract" hint="How often the checks that name each clause pass.">
        <Rates of={lines} />
      </Card>
    )
  );
}

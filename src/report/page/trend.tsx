import type { JSX } from "preact";
import { count } from "../../core/text.ts";
import { intervalText, rateText } from "../wording.ts";
import { data } from "./data.ts";
import { Card, when } from "./parts.tsx";
import { along } from "./rates.tsx";

/** The pass rate of the profile's runs, of all cases or of one feature, with each change in what answered. */
export function Trend({ feature }: { feature?: string }): JSX.Element | false {
  const runs = data.trend.flatMap((run) => {
    const group = feature === undefined ? run.overall : run.features.find(({ name }) => name === feature);
    return group?.interval && group.rate !== null
      ? [{ ...run, ...group, rate: group.rate, interval: group.interval }]
      : [];
  });
  if (runs.length < 2) return false;
  const floor = Math.min(0.8, Math.floor(Math.min(...runs.map(({ interval }) => interval.low)) * 5) / 5);
  const x = (index: number): string => along((index + 0.5) / runs.length);
  const y = (rate: number): string => along((1 - rate) / (1 - floor));
  const marked = runs.flatMap((run, index) => (index > 0 && run.changes.length > 0 ? [{ ...run, index }] : []));
  const figures = runs.map(({ rate }) => rateText(rate)).join(", ");
  return (
    <Card title="Trend" hint={`${count(runs.length, "run")} of ${data.header.profile}, with 95% intervals.`} id="trend">
      <svg class="trend" role="img" aria-label={`Pass rates, oldest first: ${figures}`}>
        {[floor, (1 + floor) / 2, 1].map((level) => (
          <g key={level} class="grid">
            <line x1="0" x2="100%" y1={y(level)} y2={y(level)} />
            <text x="-8" y={y(level)} dy="4">
              {Math.round(level * 100)}%
            </text>
          </g>
        ))}
        {marked.map(({ index }, place) => (
          <g key={index} class="change">
            <line x1={x(index - 0.5)} x2={x(index - 0.5)} y1="-8" y2="100%" />
            <text x={x(index - 0.5)} y="-12">
              {place + 1}
            </text>
          </g>
        ))}
        {runs.map(({ id, started, rate, interval, cases }, index) => (
          <g key={id} class="run">
            <title>{`${when(started)}: ${rateText(rate)} (${intervalText(interval)}) over ${count(cases, "case")}`}</title>
            <line class="spread" x1={x(index)} x2={x(index)} y1={y(interval.low)} y2={y(interval.high)} />
            {index > 0 && <line x1={x(index - 1)} x2={x(index)} y1={y(runs[index - 1]?.rate ?? 0)} y2={y(rate)} />}
            <circle cx={x(index)} cy={y(rate)} r={index === runs.length - 1 ? 5 : 3} />
          </g>
        ))}
      </svg>
      <p class="axis">
        <span>{runs[0]?.started.slice(0, 10)}</span>
        <span>{runs.at(-1)?.started.slice(0, 10)}</span>
      </p>
      <ol class="changes">
        {marked.map(({ id, started, changes }) => (
          <li key={id}>
            {changes.join(", ")} <small>{when(started)}</small>
          </li>
        ))}
      </ol>
    </Card>
  );
}

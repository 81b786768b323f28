import type { JSX } from "preact";
import { points } from "../../analysis/figures.ts";
import { count } from "../../core/text.ts";
import { duration, WHOSE_FAULT } from "../wording.ts";
import { assessment, data } from "./data.ts";
import { Card, Table } from "./parts.tsx";
import { along, Rates } from "./rates.tsx";

const { operations } = assessment;
const TIMINGS = [
  ["cold", "Cold trial"],
  ["warm", "Warm trial"],
  ["firstToken", "First token"],
  ["create", "Creating a session"],
] as const;

export function Latency(): JSX.Element | false {
  const timed = TIMINGS.flatMap(([key, label]) => {
    const latency = operations.latency[key];
    return latency ? [{ label, ...latency }] : [];
  });
  const longest = Math.max(...timed.map(({ p95 }) => p95)) || 1;
  const whose = data.fingerprint.standIn ? "These are a stand-in's times, not Nano's. " : "";
  return (
    timed.length > 0 && (
      <Card title="Latency" hint={`${whose}A cold trial is the first to ask its model in a new browser.`} id="latency">
        <ul class="rates">
          {timed.map(({ label, trials, p50, p95 }) => (
            <li key={label}>
              <span class="name">
                {label}
                <small>{count(trials, "trial")}</small>
              </span>
              <span class="track" aria-hidden="true">
                <i class="range" style={{ left: 0, right: along(1 - p95 / longest) }} />
                <i class="range solid" style={{ left: 0, right: along(1 - p50 / longest) }} />
              </span>
              <span class="figure">
                <b>{duration(p50)}</b>
                <small>p95 {duration(p95)}</small>
              </span>
            </li>
          ))}
        </ul>
        <p class="legend">
          <span>
            <i class="range solid" /> median
          </span>
          <span>
            <i class="range" /> 95th percentile
          </span>
        </p>
      </Card>
    )
  );
}

export function Conditions(): JSX.Element | false {
  const { cold, warm, pressure, coldAgainstWarm } = operations;
  const lines = [
    ...[cold, warm].map((one) => ({ ...one, label: one.name })),
    ...pressure.map((band) => ({ ...band, label: `context ${band.name} full` })),
  ].filter(({ cases }) => cases > 0);
  const hint = coldAgainstWarm && `Cold against warm, paired by case: ${points(coldAgainstWarm)}.`;
  return (
    lines.length > 0 && (
      <Card title="Pass rate by condition" hint={hint}>
        <Rates of={lines} />
      </Card>
    )
  );
}

export function Faults(): JSX.Element | false {
  const rows = operations.faults.map(({ name, cause, trials, cases }) => [name, WHOSE_FAULT[cause], trials, cases]);
  return (
    rows.length > 0 && (
      <Card title="Faults" hint="Those of the model and the subject are FAILs. The rest are ERRORs, and enter no rate.">
        <Table head={["Exception", "The fault of", "Trials", "Cases"]} rows={rows} />
      </Card>
    )
  );
}

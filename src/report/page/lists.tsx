import type { JSX } from "preact";
import type { GateResult } from "../../analysis/assessment.ts";
import { outOf } from "../../analysis/figures.ts";
import { gateReason, isSkipped, STATUS_MARKS, worstGateFirst } from "../wording.ts";
import type { Row } from "./data.ts";
import { Dots, Facts, Tag, useFirst } from "./parts.tsx";
import { caseHref, href } from "./route.ts";

const TONES = { "newly-failing": "failed", fixed: "passed", changed: "inconclusive" };

export function CaseTags({ result: { reference, unscored } }: Row): JSX.Element {
  const change = reference?.change === "held" ? undefined : reference?.change;
  return (
    <>
      {change && <Tag tone={TONES[change]}>{change.replace("-", " ")}</Tag>}
      {reference && reference.pairing !== "same" && <Tag>{reference.pairing}</Tag>}
      {unscored && <Tag>unscored</Tag>}
    </>
  );
}

export function CaseHead({ row }: { row: Row }): JSX.Element {
  const { feature, id, rate } = row.result;
  return (
    <span class="head">
      <span class="key">
        <span>{feature}/</span>
        <b>{id}</b> <CaseTags {...row} />
      </span>
      <span class="score">
        <Dots marks={row.marks} />
        <span>{rate === null ? "no rate" : outOf(row.result)}</span>
      </span>
    </span>
  );
}

export function CaseList({ of, first }: { of: Row[]; first: number }): JSX.Element {
  const [shown, more] = useFirst(of, first);
  return (
    <div class="rows">
      {shown.map((row) => (
        <a key={row.key} class="row" href={caseHref(row.key)}>
          <CaseHead row={row} />
          {row.facts && <Facts of={row.facts.filter(([label]) => label !== "Clause").slice(0, 3)} />}
        </a>
      ))}
      {more}
    </div>
  );
}

export function GateMark({ gate }: { gate: GateResult }): JSX.Element {
  const skipped = isSkipped(gate);
  return (
    <span class={`mark ${skipped ? "plain" : gate.status}`} role="img" aria-label={skipped ? "skipped" : gate.status}>
      {skipped ? "–" : STATUS_MARKS[gate.status]}
    </span>
  );
}

export function GateList({ of }: { of: GateResult[] }): JSX.Element {
  const [shown, more] = useFirst(of.toSorted(worstGateFirst), 6);
  return (
    <div class="rows">
      {shown.map((gate) => (
        <a key={gate.name} class="row gate" href={href({ gate: gate.name })}>
          <GateMark gate={gate} />
          <b>{gate.name}</b>
          <small>{gateReason(gate)}</small>
        </a>
      ))}
      {more}
    </div>
  );
}

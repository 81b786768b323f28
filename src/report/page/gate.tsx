import type { JSX } from "preact";
import type { GateEvidence, GateResult } from "../../analysis/assessment.ts";
import { count } from "../../core/text.ts";
import { worstFirst } from "../failures.ts";
import { data, type Row, rows } from "./data.ts";
import { CaseHead, CaseList, GateMark } from "./lists.tsx";
import { Card, Facts, Links, useFirst } from "./parts.tsx";
import { caseHref } from "./route.ts";

function Evidence({ position, finding, trial, assertion, clause, reason }: GateEvidence): JSX.Element {
  const row = rows[position] as Row;
  return (
    <a class="row whole" href={caseHref(row.key, trial)}>
      <CaseHead row={row} />
      <Facts
        of={[
          ["Finding", finding],
          [`Trial ${(trial ?? 0) + 1}`, [assertion, reason].filter(Boolean).join(" → ")],
          ["Clause", clause],
        ]}
      />
    </a>
  );
}

export function GateView({ gate }: { gate: GateResult }): JSX.Element {
  const { name, ...written } = (!gate.implicit && data.header.gates.find((one) => one.name === gate.name)) || {};
  const own = gate.positions.map((position) => rows[position] as Row).sort(worstFirst);
  const slices = [...new Set(gate.evidence.flatMap((piece) => piece.slices))];
  const [evidence, more] = useFirst(gate.evidence, 10);
  const rule = Object.entries(written).map(([key, value]) => `${key}: ${[value].flat().join(", ")}`);
  return (
    <>
      <header class="title">
        <h1>
          <GateMark gate={gate} /> {gate.name}
        </h1>
        <p>{gate.reason}</p>
        <Facts
          of={[
            [
              "Rule",
              gate.implicit ? (
                "The feature's own: 90% unless --threshold says otherwise."
              ) : (
                <code>{rule.join("; ")}</code>
              ),
            ],
            ["Slices at fault", slices.length > 0 && <Links to="slice" names={slices} />],
          ]}
        />
      </header>
      {evidence.length > 0 && (
        <Card title="Evidence" hint={`${count(gate.evidence.length, "case")} against it`}>
          <div class="rows">
            {evidence.map(Evidence)}
            {more}
          </div>
        </Card>
      )}
      <Card title="All its cases" hint={count(own.length, "case")}>
        <CaseList of={own} first={50} />
      </Card>
    </>
  );
}

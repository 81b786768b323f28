import type { ComponentChildren, JSX } from "preact";
import type { Trial } from "../../core/trial.ts";
import type { CaseDetail } from "../page-data.ts";
import { STATUS_MARKS, WHOSE_FAULT } from "../wording.ts";
import { data } from "./data.ts";
import { Facts, Tag, when } from "./parts.tsx";
import { caseHref } from "./route.ts";

interface Props {
  one: CaseDetail;
  trial: Trial;
}

const STATUSES = { pass: "passed", fail: "failed" } as const;

function Item(
  props: Props & { id: string; outcome?: string; title: string; children: ComponentChildren },
): JSX.Element {
  const { one, trial, id, outcome, title, children } = props;
  const status = STATUSES[outcome as keyof typeof STATUSES] ?? "inconclusive";
  return (
    <li id={id}>
      <span class={`mark ${status}`} role="img" aria-label={status}>
        {STATUS_MARKS[status]}
      </span>
      <a href={caseHref(`${one.feature}/${one.id}`, trial.n, id)}>
        <code>{title}</code>
      </a>
      {children}
    </li>
  );
}

/** A trial's fault, or the verdict of each assertion with its clause. */
export function Verdicts(props: Props): JSX.Element {
  const { one, trial } = props;
  const { fault } = trial;
  return (
    <ul class="verdicts">
      {fault && (
        <Item {...props} id="fault" outcome={trial.outcome} title={fault.name}>
          <Facts
            of={[
              ["Message", fault.message],
              ["Fault of", WHOSE_FAULT[fault.cause]],
            ]}
          />
        </Item>
      )}
      {one.assertions.map(({ label, clause }, index) => {
        const verdict = "verdicts" in trial && trial.verdicts[index];
        return (
          verdict && (
            <Item {...props} id={`assertion-${index + 1}`} outcome={verdict.pass ? "pass" : "fail"} title={label}>
              <Facts
                of={[
                  ["Reason", verdict.reason],
                  ["Clause", clause],
                ]}
              />
            </Item>
          )
        );
      })}
    </ul>
  );
}

/** What the judge and a person said of a trial. An unvalidated judge's verdict is shown, and earns no mark. */
export function RubricAnswers(props: Props): JSX.Element {
  const { one, trial } = props;
  return (
    <ul class="verdicts">
      {one.rubrics.map(({ rubric, clause, index, answers }) => {
        const { judgement, decision } = answers.find(({ n }) => n === trial.n) ?? {};
        const counts = data.judged.some((rate) => rate.rubric === rubric && rate.standing.counts);
        const judged = judgement && (
          <>
            <b>{judgement.outcome.toUpperCase()}</b> {!counts && <Tag>unvalidated</Tag>}{" "}
            {judgement.rationale ?? judgement.error} <small>{data.judge?.model}</small>
          </>
        );
        const decided = decision && (
          <>
            <b>{decision.outcome.toUpperCase()}</b> {decision.rationale}{" "}
            <small>{`${decision.by}, ${when(decision.at)}`}</small>
          </>
        );
        const outcome = decision?.outcome ?? (counts ? judgement?.outcome : undefined);
        return (
          <Item key={index} {...props} id={`rubric-${index + 1}`} outcome={outcome} title={rubric}>
            <Facts
              of={[
                ["Judge", judged ?? "not graded"],
                ["Person", decided],
                ["Clause", clause],
              ]}
            />
          </Item>
        );
      })}
    </ul>
  );
}

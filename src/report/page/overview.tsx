import type { JSX } from "preact";
import { count } from "../../core/text.ts";
import { worstFirst } from "../failures.ts";
import { decisionOf, intervalText, JUDGE_TITLE, rateText, STATUS_MARKS, sideName } from "../wording.ts";
import { assessment, data, rows } from "./data.ts";
import { HeatMap } from "./heat-map.tsx";
import { CaseList, GateList } from "./lists.tsx";
import { Latency } from "./operations.tsx";
import { Card, Dots, Tag, useFirst } from "./parts.tsx";
import { FeatureRates } from "./rates.tsx";
import { href } from "./route.ts";
import { Trend } from "./trend.tsx";
import { Wall } from "./wall.tsx";

function Verdict(): JSX.Element {
  const { status, reason, overall, comparison } = assessment;
  const { step, fingerprint } = data;
  return (
    <section class={`verdict ${status}`}>
      <div>
        <h1>
          <span class={`mark ${status}`} aria-hidden="true">
            {STATUS_MARKS[status]}
          </span>
          {decisionOf(assessment, fingerprint)}
        </h1>
        <p class="why">{reason}</p>
        {comparison?.headline && (
          <p>
            Since {sideName(comparison.before)}: <a href={href({ view: "changes" })}>{comparison.headline}</a>.
          </p>
        )}
        {step && (
          <p>
            {step.why}: <code>{step.command}</code>
          </p>
        )}
      </div>
      <div class="total">
        <strong>{rateText(overall.rate)}</strong>
        <small>
          {overall.rate === null
            ? "Nothing was scored."
            : `pass rate over ${count(overall.cases, "case")}, 95% interval ${intervalText(overall.interval)}`}
        </small>
        <p class="legend">
          <span>
            <Dots marks="●" /> {overall.passed} passed
          </span>
          <span>
            <Dots marks="✗" /> {overall.failed} failed
          </span>
          <span>
            <Dots marks="○" /> {overall.errored} errored
          </span>
        </p>
      </div>
    </section>
  );
}

export function Rubrics({ feature }: { feature?: string }): JSX.Element | false {
  const own = data.judged.filter((one) => feature === undefined || one.feature === feature);
  const [shown, more] = useFirst(own, 5);
  return (
    own.length > 0 && (
      <Card title={JUDGE_TITLE} hint="What the judge and people said. No gate reads the judge." id="rubrics">
        <div class="rows">
          {shown.map(({ feature, rubric, standing, text }) => (
            <a key={feature + rubric} class="row" href={href({ feature, q: rubric })}>
              <span class="head">
                <span class="key">
                  <span>{feature}: </span>
                  <b>{rubric}</b> {data.judge && <Tag>{standing.counts ? "validated" : "unvalidated"}</Tag>}
                </span>
                <b>{text.rate}</b>
              </span>
              <small>
                {text.basis}. Answers: {text.answers}.
              </small>
            </a>
          ))}
          {more}
        </div>
      </Card>
    )
  );
}

function Gaps(): JSX.Element | false {
  const { errors, notes } = data;
  return (
    errors.length + notes.length > 0 && (
      <Card title="Not covered" hint="What the rates leave out.">
        <ul class="notes">
          {errors.slice(0, 10).map(({ title, messages, keys }) => (
            <li key={title}>
              {title}, in <a href={href({ view: "cases", show: "errored" })}>{count(keys.length, "case")}</a>.{" "}
              <small>{messages.join(" ")}</small>
            </li>
          ))}
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      </Card>
    )
  );
}

export function Overview(): JSX.Element {
  const { gates, features, overall } = assessment;
  const failing = rows.filter(({ result }) => result.failed > 0).sort(worstFirst);
  const passed = gates.filter(({ status }) => status === "passed").length;
  const ofAll = <a href={href({ view: "cases" })}>{`${failing.length} of ${count(overall.listed, "case")}`}</a>;
  return (
    <>
      <Verdict />
      {overall.rate === null && <Gaps />}
      <div class={failing.length > 0 ? "pair uneven" : "pair"}>
        <Card title="Gates" hint={`${passed} of ${gates.length} passed`}>
          <GateList of={gates} />
        </Card>
        <Card title="Failing cases" hint={ofAll}>
          {failing.length > 0 ? <CaseList of={failing} first={5} /> : <p class="none">No trial failed.</p>}
        </Card>
      </div>
      <div class="pair">
        <FeatureRates features={features} />
        <Trend />
      </div>
      <HeatMap />
      <Wall />
      <div class="pair">
        <Latency />
        {overall.rate !== null && <Gaps />}
      </div>
      <Rubrics />
    </>
  );
}

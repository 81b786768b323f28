import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { outOf } from "../../analysis/figures.ts";
import type { Trial } from "../../core/trial.ts";
import { reasonsOf } from "../failures.ts";
import type { CaseDetail } from "../page-data.ts";
import { intervalText, JUDGE_TITLE, placeOf, rateText, sideName, WHY_UNSCORED } from "../wording.ts";
import { assessment, detailOf, type Row } from "./data.ts";
import { WordDiff } from "./diff.tsx";
import { CaseTags } from "./lists.tsx";
import { Card, Facts, Links, Tag, Value } from "./parts.tsx";
import { caseHref, href, type Route } from "./route.ts";
import { Trace } from "./trace.tsx";
import { RubricAnswers, Verdicts } from "./verdicts.tsx";

interface Props {
  row: Row;
  one: CaseDetail;
}

function Heading({ row, one }: Props): JSX.Element {
  const { rate, interval, reference, unscored } = row.result;
  const score =
    rate === null ? "none" : `${rateText(rate)}: ${outOf(row.result)}, 95% interval ${intervalText(interval)}`;
  return (
    <header class="title">
      <h1>
        <a href={href({ feature: one.feature })}>{one.feature}</a>/{one.id} <CaseTags {...row} />
        {one.capture !== "full" && <Tag>{one.capture === "metrics" ? "content withheld" : "redacted"}</Tag>}
      </h1>
      <p>{[one.name, one.rule].filter(Boolean).join(": ")}</p>
      <Facts
        of={[
          ["Pass rate", unscored ? `none: ${WHY_UNSCORED[unscored]}` : score],
          ["Reference", reference?.pairing === "same" && outOf(reference.before)],
          ["Fails the gates", row.gates.length > 0 && <Links to="gate" names={row.gates} />],
          ["Slices", one.slices.length > 0 && <Links to="slice" names={one.slices} />],
          ["State", one.state !== "available" && one.state],
          ["Written in", <code>{placeOf(one)}</code>],
        ]}
      />
    </header>
  );
}

/** The output against the reference's, or else a failed one against one that passed. */
function Difference({ one, trial: { output, outcome, n } }: { one: CaseDetail; trial: Trial }): JSX.Element | false {
  const passed = outcome === "fail" ? one.trials.find((other) => other.outcome === "pass") : undefined;
  const side = assessment.comparison?.before;
  const [before, label] =
    side && one.before !== undefined
      ? [one.before, `Typical of ${sideName(side)}`]
      : [passed?.output, `Trial ${(passed?.n ?? 0) + 1}, which passed`];
  if (before === undefined || output === undefined || JSON.stringify(before) === JSON.stringify(output)) return false;
  return (
    <Card title="What differs" id="diff">
      <WordDiff before={before} after={output} labels={[label, `Trial ${n + 1}`]} />
    </Card>
  );
}

function TrialView({ row, one, trial }: Props & { trial: Trial }): JSX.Element {
  const conditions = [trial.cold && "cold", trial.extra && "extra, so it enters no rate"].filter(Boolean).join(", ");
  return (
    <>
      <div class="pair">
        <Card title={`Trial ${trial.n + 1}: ${trial.outcome.toUpperCase()}`} hint={conditions} id="trial">
          <h3>Input</h3>
          <Value of={one.input} />
          {one.expected !== undefined && [<h3>Expected</h3>, <Value of={one.expected} />]}
          <h3>Output</h3>
          <Value of={trial.output} />
          {trial.screenshot && <img src={trial.screenshot} alt="The app when this trial ended" />}
        </Card>
        <Card title="Verdicts" hint={trial.outcome === "unscored" && "The case has only rubrics."}>
          <Verdicts one={one} trial={trial} />
          {one.rubrics.length > 0 && [<h3>{JUDGE_TITLE}</h3>, <RubricAnswers one={one} trial={trial} />]}
        </Card>
      </div>
      <Difference one={one} trial={trial} />
      <Card
        title={<a href={caseHref(row.key, trial.n, "trace")}>Prompt trace</a>}
        hint={<a href={href({ view: "run" })}>Run and browser configuration</a>}
        id="trace"
      >
        <Trace one={one} trial={trial} />
      </Card>
    </>
  );
}

export function CaseView({ row, route, loaded }: { row: Row; route: Route; loaded: boolean }): JSX.Element {
  const one = useMemo(() => detailOf(row), [row, loaded]);
  if (!one) return <p class="none">Loading its trials…</p>;
  const { trials, baseline } = one;
  const first = (outcome: string): Trial | undefined => trials.find((trial) => trial.outcome === outcome);
  const trial = trials[Number(route.trial) - 1] ?? first("fail") ?? first("error") ?? trials[0];
  return (
    <>
      <Heading row={row} one={one} />
      <nav class="trials" aria-label="Trials">
        {trials.map(({ n, outcome, extra }) => (
          <a
            key={n}
            href={caseHref(row.key, n)}
            class={extra ? "extra" : ""}
            aria-label={`Trial ${n + 1}: ${outcome}`}
            aria-current={n === trial?.n ? "true" : undefined}
          >
            <i class={`dot ${outcome}`} />
            {n + 1}
          </a>
        ))}
      </nav>
      {trial ? (
        <TrialView row={row} one={one} trial={trial} />
      ) : (
        <Card title="Input" hint="The case got no trial in this run.">
          <Value of={one.input} />
        </Card>
      )}
      {baseline && (
        <Card title={`Baseline: ${baseline.outcome.toUpperCase()}`} hint="Without AI, by the same assertions.">
          <Value of={baseline.output} />
          <Facts of={reasonsOf(one, baseline)} />
        </Card>
      )}
    </>
  );
}

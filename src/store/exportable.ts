import { keyOf } from "../core/feature.ts";
import type { CaseRun, Run } from "../core/run.ts";
import { capturing } from "./capture.ts";
import { entriesOf, RunBuilder } from "./entries.ts";

/** The run with only the metrics of the cases that `hides` picks. */
export function withheld(run: Run, hides: (one: CaseRun) => boolean): Run {
  const hidden = run.cases.filter(hides).map((one) => ({ ...one, capture: "metrics" as const }));
  const builder = new RunBuilder({ header: run.header, fingerprint: run.fingerprint, cases: [] });
  const capture = capturing([], (key) => builder.case(key));
  for (const entry of entriesOf({ ...run, cases: hidden })) builder.add(capture(entry));
  for (const { trials } of builder.run.cases) for (const trial of trials) trial.screenshot = undefined;
  return { ...run, cases: run.cases.map((one) => (hides(one) ? builder.case(keyOf(one)) : one)) };
}

/** The run without the content of its private cases, which a local run may have been asked to keep. */
export function exportable(run: Run): Run {
  return withheld(run, (one) => one.private);
}

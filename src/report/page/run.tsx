import type { JSX } from "preact";
import { percent } from "../../analysis/figures.ts";
import { assessment, data } from "./data.ts";
import { Conditions, Faults, Latency } from "./operations.tsx";
import { Card, Facts, Table, when } from "./parts.tsx";
import { href } from "./route.ts";

/** The run's settings, and the fingerprint of what answered. */
export function RunView(): JSX.Element {
  const { header, fingerprint, end, judge } = data;
  const { shard, threshold } = header;
  const filters = Object.entries(header.filters).flatMap(([kind, names]) =>
    names?.length ? [`${kind}: ${names.join(", ")}`] : [],
  );
  const features = Object.entries(fingerprint.features).map(([feature, { hash, sampling }]) => [
    <a href={href({ feature })}>{feature}</a>,
    <code>{hash}</code>,
    sampling,
  ]);
  return (
    <>
      <header class="title">
        <h1>Run {header.id}</h1>
        <p>{assessment.reason}</p>
      </header>
      <div class="pair">
        <Card title="Run">
          <Facts
            of={[
              ["Profile", header.profile],
              ["Started", when(header.started)],
              ["Ended", end ? when(end.at) : "never"],
              ["Stopped", end?.stopped],
              ["Commit", <code>{header.commit}</code>],
              ["Trials a case", `${header.quick ? "up to " : ""}${header.repeats}`],
              ["Filters", filters.join("; ") || "none"],
              ["Shard", shard && `${shard.index}/${shard.of}`],
              ["Threshold", threshold !== undefined && percent(threshold)],
              ["Error budget", percent(header.errorBudget)],
              ["Judge", judge && `${judge.model} (${judge.digest.slice(0, 12)})${judge.cloud ? ", in a cloud" : ""}`],
            ]}
          />
        </Card>
        <Card title="Browser and model">
          <Facts
            of={[
              ["Backend", `${fingerprint.backend}${fingerprint.standIn ? ", a stand-in" : ""}`],
              ["Browser", `${fingerprint.browser} ${fingerprint.browserVersion}`],
              ["Model", fingerprint.model],
              ["Model version", fingerprint.modelVersion],
              ["Performance class", fingerprint.performanceClass],
              ["System", fingerprint.os],
              ["Flags", <code>{fingerprint.flags.join(" ") || "none"}</code>],
            ]}
          />
        </Card>
      </div>
      <div class="pair">
        <Latency />
        <Conditions />
      </div>
      <Faults />
      <Card title="Features" hint="The hash covers a feature's prompt, options and code.">
        <Table head={["Feature", "Hash", "Sampling"]} rows={features} />
      </Card>
    </>
  );
}

import colors from "picocolors";
import type { Acceptance } from "../analysis/accept.ts";
import type { Assessment } from "../analysis/assessment.ts";
import { scored } from "../analysis/tally.ts";
import { ENOUGH_TRIALS, type TopUp } from "../analysis/top-up.ts";
import { keyOf } from "../core/feature.ts";
import { whatAnswered } from "../core/fingerprint.ts";
import type { Run } from "../core/run.ts";
import { count, someOf } from "../core/text.ts";
import { oneLine, paragraph } from "./layout.ts";

/** A name as one argument of a command that the user will paste. */
function argument(name: string): string {
  return /^[\p{L}\p{N}_./:-]+$/u.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;
}

function topUpLines({ cases, repeats, filters }: TopUp, profile: string): string[] {
  const flags = (flag: string, names: string[] = []): string =>
    names.map((name) => ` ${flag} ${argument(name)}`).join("");
  const which = `--profile ${argument(profile)}`;
  const commands = [
    `run ${which} --repeats ${repeats}${flags("--feature", filters.features)}${flags("--slice", filters.slices)}`,
    `accept ${which}`,
  ];
  const have = `${count(cases, "protected case")} ${cases === 1 ? "has" : "have"}`;
  return [
    "",
    ...paragraph("", `${have} fewer than ${ENOUGH_TRIALS} trials, so a partial loss may be missed. To top them up:`),
    ...commands.map((command) => `  ${colors.cyan(oneLine(`npx nano-evals ${command}`))}`),
  ];
}

/** What `accept` prints. `file` is where the reference was written. */
export function acceptedLines(
  run: Run,
  { gates }: Assessment,
  accepted: Acceptance,
  file: string,
  topUp?: TopUp,
): string[] {
  const { reference, repeated, pooled, fresh, kept, dropped } = accepted;
  const { id, profile, features } = run.header;
  const failed = gates.filter(({ status }) => status === "failed").map(({ name }) => name);
  const missing = features.flatMap(({ filteredOut }) => filteredOut).filter((key) => !reference.cases[key]);
  const empty = run.cases
    .filter((one) => !one.unscored)
    .map(keyOf)
    .filter((key) => scored(reference.cases[key] ?? { passed: 0, failed: 0 }) === 0);
  const about = (keys: string[], said: string, named = false): string[] =>
    keys.length === 0
      ? []
      : paragraph("  ", `${count(keys.length, "case")} ${said}${named ? `: ${someOf(keys)}` : "."}`);
  return [
    ...paragraph("", `Accepted run ${id} as the reference of ${profile}.`).map(colors.bold),
    ...paragraph("", whatAnswered(run.fingerprint)).map(run.fingerprint.standIn ? colors.yellow : String),
    ...about(pooled, repeated ? "already had this run's trials, which count once" : "pooled with earlier trials"),
    ...about(fresh, "started from this run's trials", pooled.length > 0),
    ...about(kept, "outside the filter stayed as before"),
    ...about(dropped, "left the reference", true),
    ...about(missing, "outside the filter will be expected to pass, for want of a reference", true),
    ...about(empty, "had only ERRORs, and will be expected to pass", true),
    ...(failed.length > 0 ? paragraph("  ", `The run failed ${count(failed.length, "gate")}: ${someOf(failed)}`) : []),
    ...paragraph("", `Commit ${file}.`),
    ...(topUp ? topUpLines(topUp, profile) : []),
  ];
}

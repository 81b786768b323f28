import { fold } from "../checks/text/fold.ts";
import { sourceText } from "../checks/text/source.ts";
import type { Case } from "../core/feature.ts";
import { hash } from "../core/hash.ts";
import { about, type Finding } from "./finding.ts";
import { nearDuplicates } from "./similar.ts";

/** All that sets a case apart besides its input. The same text under other options or another state is another test. */
function settingOf({ subject, state, input, mock }: Case): string {
  const text = JSON.stringify([subject, state, subject.kind === "api" ? [] : mock]);
  const values = typeof input === "object" && input ? Object.values(input) : [input];
  return values.reduce<string>(
    (rest, value) =>
      value === null || value === "" ? rest : rest.replace(JSON.stringify(sourceText(value)).slice(1, -1), ""),
    text,
  );
}

/** Finds the cases of one feature that test the same thing twice, and so weigh double in its rate. */
export function lintDuplicates(cases: Case[]): Finding[] {
  const findings: Finding[] = [];
  const first = new Map<string, Case>();
  const groups = new Map<string, Case[]>();
  for (const one of cases) {
    const setting = settingOf(one);
    const key = setting + hash(one.input);
    const twin = first.get(key);
    if (twin) {
      findings.push(
        about(one, "duplicate", `It has the same input as "${twin.id}"`, "Join their assertions in one case."),
      );
      continue;
    }
    first.set(key, one);
    // Two close inputs with different answers are a contrast, made on purpose.
    const group = setting + JSON.stringify(one.expected);
    groups
      .set(group, groups.get(group) ?? [])
      .get(group)
      ?.push(one);
  }
  for (const group of groups.values()) {
    if (group.length === 1) continue;
    const near = nearDuplicates(group.map(({ input }) => fold(sourceText(input)).replace(/[.,;:!?"'。、]/g, "")));
    for (const [index, one] of group.entries()) {
      const twin = group[near[index] ?? -1];
      if (twin)
        findings.push(
          about(one, "near-duplicate", `Its input is nearly that of "${twin.id}"`, "Drop one, or vary it more."),
        );
    }
  }
  return findings;
}

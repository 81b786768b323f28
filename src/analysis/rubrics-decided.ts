import { count } from "../core/text.ts";
import type { GateEvidence } from "./assessment.ts";
import { evidenceOf, type Finding, type Scope } from "./findings.ts";
import { planned } from "./tally.ts";

/** `rubrics_decided`. It reads people's decisions, and never the judge's answers. */
export function rubricsDecided({ gate, members }: Scope): Finding[] {
  const refused: GateEvidence[] = [];
  const waiting: GateEvidence[] = [];
  let asked = 0;
  for (const member of members) {
    const { one } = member;
    const answered = planned(one).filter(({ outcome, fault }) => outcome !== "error" && !fault);
    for (const [index, { rubric, clause }] of one.rubrics.entries()) {
      asked++;
      const own = one.decisions.filter((decision) => decision.rubric === index);
      const latest = new Map(own.flatMap((decision) => decision.trials.map((n) => [n, decision])));
      const failed = answered.find(({ n }) => latest.get(n)?.outcome === "fail");
      const open = answered.find(({ n }) => !latest.has(n));
      const about = (finding: string): GateEvidence => evidenceOf(gate, member, finding, () => false);
      if (failed) {
        const reason = latest.get(failed.n)?.rationale;
        refused.push({ ...about("was failed by a person"), trial: failed.n, assertion: rubric, clause, reason });
      } else if (open) waiting.push({ ...about(`waits for a decision on "${rubric}"`), trial: open.n });
      else if (answered.length === 0) waiting.push(about(`has no output on which to decide "${rubric}"`));
    }
  }
  const of = `of ${count(asked, "rubric")}`;
  if (asked === 0) return [{ status: "inconclusive", reason: "None of its cases has a rubric." }];
  if (refused.length > 0)
    return [{ status: "failed", reason: `A person failed ${refused.length} ${of}.`, evidence: refused }];
  if (waiting.length === 0) return [{ status: "passed", reason: `A person passed ${asked} ${of}.` }];
  const reason = `No person has decided ${waiting.length} ${of}; \`nano-evals review\` asks for them.`;
  return [{ status: "inconclusive", reason, evidence: waiting }];
}

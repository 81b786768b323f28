import type { CaseRun } from "../core/run.ts";
import { count } from "../core/text.ts";
import type { GateEvidence } from "./assessment.ts";
import { evidenceOf, type Finding, type Scope } from "./findings.ts";
import { rubricsOf } from "./judged-case.ts";

/** Nobody is asked about an abstention. */
function abstained({ trials }: CaseRun): boolean {
  return trials.some(({ fault }) => !fault);
}

/** `rubrics_decided`. It reads people's decisions, and never the judge's answers. */
export function rubricsDecided({ gate, members }: Scope): Finding[] {
  const refused: GateEvidence[] = [];
  const waiting: GateEvidence[] = [];
  let [asked, decided] = [0, 0];
  for (const member of members) {
    const about = (finding: string): GateEvidence => evidenceOf(gate, member, finding, () => false);
    for (const { rubric, clause, answers } of rubricsOf(member.one)) {
      asked++;
      const failed = answers.find(({ decision }) => decision?.outcome === "fail");
      const open = answers.find(({ decision }) => !decision);
      if (failed) {
        const reason = failed.decision?.rationale;
        refused.push({ ...about("was failed by a person"), trial: failed.n, assertion: rubric, clause, reason });
      } else if (open) waiting.push({ ...about(`waits for a decision on "${rubric}"`), trial: open.n });
      else if (answers.length > 0) decided++;
      else if (!abstained(member.one)) waiting.push(about(`has no output on which to decide "${rubric}"`));
    }
  }
  const of = `of ${count(asked, "rubric")}`;
  if (asked === 0) return [{ status: "inconclusive", reason: "None of its cases has a rubric." }];
  if (refused.length > 0)
    return [{ status: "failed", reason: `A person failed ${refused.length} ${of}.`, evidence: refused }];
  if (waiting.length === 0) {
    if (decided === 0) return [{ status: "inconclusive", reason: "Every case abstained, so no rubric was decided." }];
    return [
      {
        status: "passed",
        reason: `A person passed ${decided} ${of}${decided < asked ? "; the other cases abstained" : ""}.`,
      },
    ];
  }
  const reason = `No person has decided ${waiting.length} ${of}; \`nano-evals review\` asks for them.`;
  return [{ status: "inconclusive", reason, evidence: waiting }];
}

import { z } from "zod";

// The run log withholds or redacts `rationale` and `error`. No other field here may hold a case's or a model's text.

const about = z.object({
  /** An index into the case's `rubrics`. */
  rubric: z.int(),
  /** The `n` of each trial that gave this output. */
  trials: z.array(z.int()),
  rationale: z.string().optional(),
});

/** The judge's answer on one output and one rubric. A later one replaces an earlier. */
export const judgementSchema = about.extend({
  /** "abstained" says that there was no output to grade, which the log cannot show for a private case. */
  outcome: z.enum(["pass", "fail", "doubt", "error", "abstained"]),
  /** The log-odds of PASS. */
  score: z.number().optional(),
  error: z.string().optional(),
});
export type Judgement = z.infer<typeof judgementSchema>;

/** A person's answer on one output and one rubric. A later one replaces an earlier. */
export const decisionSchema = about.extend({
  outcome: z.enum(["pass", "fail"]),
  by: z.string(),
  at: z.string(),
  /** The person let it become a label. */
  reusable: z.boolean().optional(),
});
export type Decision = z.infer<typeof decisionSchema>;

/** People's labels against verdicts. A false pass is a PASS where people said FAIL. */
export const confusionSchema = z.object({
  truePass: z.int().min(0),
  falseFail: z.int().min(0),
  falsePass: z.int().min(0),
  trueFail: z.int().min(0),
});
export type Confusion = z.infer<typeof confusionSchema>;

/** A score above `threshold` is a PASS. One strictly inside `band` is a doubt. */
export const calibrationSchema = z.object({ threshold: z.number(), band: z.tuple([z.number(), z.number()]) });
export type Calibration = z.infer<typeof calibrationSchema>;

/** Whether the judge's verdicts on a rubric count. */
const standingSchema = z.discriminatedUnion("counts", [
  /** `labels` names the held-out labels, and `confusion` is how the verdicts that count did on them. */
  z.object({ counts: z.literal(true), labels: z.string(), confusion: confusionSchema }),
  z.object({ counts: z.literal(false), reason: z.string() }),
]);
export type Standing = z.infer<typeof standingSchema>;

/** The judge that graded a run. It replaces an earlier one, and that one's judgements with it. */
export const judgeSchema = z.object({
  model: z.string(),
  digest: z.string(),
  cloud: z.boolean(),
  /** By the rubric's name. `grader` is a hash of all that decides a score: digest, options and prompt. */
  rubrics: z.record(
    z.string(),
    z.object({ grader: z.string(), calibration: calibrationSchema, standing: standingSchema }),
  ),
});
export type Judge = z.infer<typeof judgeSchema>;

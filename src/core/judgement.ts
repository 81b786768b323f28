import { z } from "zod";

// The run log withholds or redacts `rationale` and `error`. No other field here may hold a case's or a model's text.

const about = z.object({
  /** An index into the case's `rubrics`. */
  rubric: z.int(),
  /** The `n` of each trial that gave this output. */
  trials: z.array(z.int()),
  rationale: z.string().optional(),
});

/** The judge's answer on one output and one rubric. */
export const judgementSchema = about.extend({
  outcome: z.enum(["pass", "fail", "doubt", "error"]),
  error: z.string().optional(),
});
export type Judgement = z.infer<typeof judgementSchema>;

/** A person's answer on one output and one rubric. A later one replaces an earlier. */
export const decisionSchema = about.extend({ outcome: z.enum(["pass", "fail"]), by: z.string(), at: z.string() });
export type Decision = z.infer<typeof decisionSchema>;

/** The judge that graded a run. It replaces an earlier one, and that one's judgements with it. */
export const judgeSchema = z.object({ model: z.string(), digest: z.string() });
export type Judge = z.infer<typeof judgeSchema>;

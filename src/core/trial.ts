import { z } from "zod";
import { STATES } from "./apis.ts";
import { verdictSchema } from "./assertion.ts";
import { parsedJson, parsedJsonObject } from "./json.ts";
import { requestSchema } from "./subject.ts";

const exceptionSchema = z.object({ name: z.string(), message: z.string() });
export type Exception = z.infer<typeof exceptionSchema>;

/** The model's and the subject's faults are FAIL; the case's, a check's and the machine's are ERROR. */
const faultSchema = exceptionSchema.extend({
  cause: z.enum(["model", "subject", "case", "check", "machine"]),
});
export type Fault = z.infer<typeof faultSchema>;

/** How the model was reached and how long it took. What was not observed is left out. */
const operation = {
  state: z.enum(STATES).optional(),
  createMs: z.number().optional(),
  firstTokenMs: z.number().optional(),
  totalMs: z.number().optional(),
  /** Input tokens, and the most that the session takes. */
  usage: z.number().optional(),
  quota: z.number().optional(),
  /** What the session reports of `temperature`, `topK` and `samplingMode`. */
  sampling: parsedJsonObject.optional(),
};

/** One call that a subject made to a built-in API: "availability", "create", "summarizeStreaming" and so on. */
const callSchema = requestSchema.extend({
  method: z.string(),
  output: parsedJson.optional(),
  error: exceptionSchema.optional(),
  ...operation,
});
export type Call = z.infer<typeof callSchema>;

/** One execution of a case before it is scored. It has an output, a fault, or both. */
const attemptSchema = z.object({
  output: parsedJson.optional(),
  fault: faultSchema.optional(),
  /** Left out where the only call is the case's own request. `traceOf` gives the trace either way. */
  calls: z.array(callSchema).optional(),
  /** Origins that the subject tried to reach, and was kept from. */
  blocked: z.array(z.string()).optional(),
  /** Whether it was the first to ask its model since the browser started. */
  cold: z.boolean().optional(),
  /** A picture of a failed `app:` trial, relative to the run log. */
  screenshot: z.string().optional(),
  ...operation,
});
export type Attempt = z.infer<typeof attemptSchema>;

const trial = attemptSchema.extend({
  /** Its place among its case's trials, from 0. People see `n + 1`. */
  n: z.int(),
  /** The hash of its case's request. */
  request: z.string(),
  /** Added because the case looked worse than its reference. Such trials enter no rate. */
  extra: z.boolean().optional(),
});

export const trialSchema = z.discriminatedUnion("outcome", [
  /** `verdicts[i]` answers the case's `assertions[i]`. A FAIL with a `fault` has none. */
  trial.extend({ outcome: z.enum(["pass", "fail"]), verdicts: z.array(verdictSchema) }),
  trial.extend({ outcome: z.literal("error"), fault: faultSchema }),
  /** The case has only rubrics, so the output waits for the judge or a person. */
  trial.extend({ outcome: z.literal("unscored") }),
]);
export type Trial = z.infer<typeof trialSchema>;

import type { Decision, Judgement } from "../core/judgement.ts";

/** What the review page is told when it opens. */
export interface ReviewOverview {
  run: string;
  answered: string;
  by: string;
  /** For each item in turn, whether it is decided. */
  decided: boolean[];
}

/** One output and one rubric. */
export interface ReviewItem {
  case: string;
  rubric: string;
  question: string;
  input?: string;
  expected?: string;
  output: string;
  trials: number;
  /** How many labels its rubric still needs. A bare sentence takes none. */
  needed?: string;
  decision?: Decision;
  /** Sent only with a decision, so that the judge cannot sway the person. */
  judgement?: Judgement;
  validated: boolean;
}

export interface ReviewAnswer {
  outcome: Decision["outcome"];
  rationale?: string;
  reusable: boolean;
}

import type { Json } from "../../core/json.ts";

/** What a rubric is asked about. */
export interface Content {
  input?: Json;
  expected?: Json;
  output: Json;
}

/** A person's answer to a rubric. */
export interface Label extends Content {
  pass: boolean;
  /** Labels of one source document stay on one side of the split. */
  document: string;
  rationale?: string;
}

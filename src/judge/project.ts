import type { Descriptor } from "./labels/descriptor.ts";
import type { Label } from "./labels/label.ts";
import type { Rubric } from "./rubric.ts";
import type { JudgeSettings } from "./settings.ts";

/** A rubric with all that a project has to validate it on. */
export interface KnownRubric {
  name: string;
  rubric: Rubric;
  descriptor?: Descriptor;
  /** The project's labels that people made. */
  own: Label[];
  /** How many more were made by a model, and so are left out. */
  modelLabelled: number;
}

/** `judge/` and `labels/`, read and found sound, over those that ship with nano-evals. */
export interface JudgeProject {
  dir: string;
  settings: JudgeSettings;
  rubrics: Map<string, KnownRubric>;
}

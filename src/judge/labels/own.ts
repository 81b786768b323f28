import { hash } from "../../core/hash.ts";
import type { Json } from "../../core/json.ts";
import { suggest } from "../../core/suggest.ts";
import type { KnownRubric } from "../project.ts";
import { missingField } from "../rubric.ts";

export const LABEL_FORMAT = 1;

/** Other names that people give a column, by the name that we use. */
export const COLUMN_NAMES: Record<string, string[]> = {
  label: ["decision", "verdict"],
  by: ["labelledby", "labeledby", "labeller", "labeler", "annotator", "reviewer"],
  rationale: ["reason"],
  document: ["doc"],
};

/** True for PASS, false for FAIL, however a person or a spreadsheet spelled it. */
export function yesOrNo(value: Json | undefined): boolean | undefined {
  const word = String(value).normalize("NFKC").trim().toLowerCase().replace(/\.$/, "");
  if (/^(pass(ed)?|yes|y|true|1([.,]0+)?)$/.test(word)) return true;
  return /^(fail(ed)?|no|n|false|0([.,]0+)?)$/.test(word) ? false : undefined;
}

const MODEL_WORD =
  /(^|[^a-z])(model|llm|chatgpt|gpt|qwen|llama|smollm|mistral|deepseek|copilot|gemini|ollama)(?![a-z])/i;
/** These are people's names too, so they mean a model only alone or with a version. */
const MODEL_NAME = /^(ai|judge|claude)$|\b(claude|gemma|phi)[-_ :]?(\d|opus|sonnet|haiku|code)/i;

/** "model:" before a name says so. A well-known model's name is taken for one too, unless "person:" is before it. */
export function isModel(by: string): boolean {
  return !/^person:/i.test(by) && (MODEL_WORD.test(by) || MODEL_NAME.test(by));
}

/** Adds a row of a label file to its rubric, or says what is wrong with it. */
export function addLabel(
  row: Record<string, Json | undefined>,
  fileRubric: string,
  rubrics: Map<string, KnownRubric>,
): string | undefined {
  const { format = LABEL_FORMAT, input, expected, output, document } = row;
  if (Number(format) > LABEL_FORMAT) return `This label has format ${format}. Upgrade nano-evals.`;
  const name = String(row.rubric ?? fileRubric).trim();
  const known = rubrics.get(name) ?? rubrics.get(name.toLowerCase());
  if (!known) {
    return `Unknown rubric "${name}". ${suggest(name, [...rubrics.keys()])} A label file takes its rubric's name.`;
  }
  const pass = yesOrNo(row.label);
  const by = String(row.by ?? "").trim();
  if (output === undefined || output === null) return 'This label has no "output".';
  if (pass === undefined) return '"label" must be PASS or FAIL.';
  if (!by) return '"by" must say who labelled this: a person\'s name, or "model:" and a model\'s.';
  const content = { input: input ?? undefined, expected: expected ?? undefined, output };
  const missing = missingField(known.rubric, content);
  if (missing) return `The rubric "${known.name}" needs "${missing}", which this label lacks.`;
  const rationale = row.rationale ? String(row.rationale) : undefined;
  if (isModel(by)) known.modelLabelled++;
  else known.own.push({ ...content, pass, rationale, document: hash(document ?? input ?? output) });
  return undefined;
}

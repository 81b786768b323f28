import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Compared } from "../src/analysis/agreement.ts";
import { ollamaHost } from "../src/core/ollama.ts";
import { textOf } from "../src/core/text.ts";
import type { Label } from "../src/judge/labels/label.ts";
import type { Rubric } from "../src/judge/rubric.ts";

interface Result {
  testIdx: number;
  success: boolean;
  gradingResult?: { reason?: string };
}

/** promptfoo's verdicts at its defaults. Its rubric is our rubric's question, with the input and the expected answer. */
export async function llmRubric(
  executable: string,
  model: string,
  labels: (Label & Rubric)[],
  folder: string,
): Promise<{ verdicts: Compared[]; unread: number }> {
  const tests = labels.map(({ question, input, expected, output }) => {
    const answers = [expected ?? []].flat().map(textOf).join(" or ");
    const value = [question, input && "Input: {{input}}", answers && "Expected: {{answers}}"]
      .filter(Boolean)
      .join("\n");
    return { vars: { input: textOf(input), answers, text: textOf(output) }, assert: [{ type: "llm-rubric", value }] };
  });
  const defaultTest = { options: { provider: `ollama:chat:${model}` } };
  const [config, out] = [join(folder, "promptfooconfig.json"), join(folder, "results.json")];
  writeFileSync(config, JSON.stringify({ prompts: ["{{text}}"], providers: ["echo"], defaultTest, tests }));
  rmSync(out, { force: true });
  spawnSync(executable, ["eval", "-c", config, "-o", out, "--no-cache", "--no-write", "--no-table"], {
    stdio: ["ignore", "ignore", "inherit"],
    env: {
      ...process.env,
      OLLAMA_BASE_URL: ollamaHost(),
      // It sends four requests at once, which wait for each other on a small machine.
      REQUEST_TIMEOUT_MS: "1800000",
      PROMPTFOO_CONFIG_DIR: folder,
      PROMPTFOO_DISABLE_TELEMETRY: "1",
      PROMPTFOO_DISABLE_UPDATE: "1",
    },
  });
  const results: Result[] = JSON.parse(readFileSync(out, "utf8")).results.results;
  return {
    verdicts: results
      .toSorted((a, b) => a.testIdx - b.testIdx)
      .map(({ testIdx, success }) => ({ pass: labels[testIdx]?.pass === true, verdict: success })),
    unread: results.filter(({ gradingResult }) =>
      /extract JSON|malformed|API call error/.test(gradingResult?.reason ?? ""),
    ).length,
  };
}

import { ollamaHost, whyCloud } from "../core/ollama.ts";
import { ollamaClient } from "../core/ollama-client.ts";
import { InputError } from "../core/problem.ts";
import { messageOf } from "../core/text.ts";
import { installedModel } from "../judge/ollama-client.ts";
import { ollamaGrader } from "../judge/ollama-grader.ts";
import { readJudgeSettings } from "./judge-files.ts";

export interface JudgeHealth {
  ok: boolean;
  message: string;
  fix?: string;
  /** `pullJudge` would mend it. */
  pullable: boolean;
}

/** Throws for a model or a host that is not on this machine, before anything is sent to it. */
function requireLocal(model: string): void {
  const why = whyCloud(ollamaHost(), { name: model });
  if (why) throw new InputError(`${why}, so only "judge --cloud" uses it.`);
}

/** Asks the judge one question, which proves that its model loads and that Ollama gives log-probabilities. */
export async function checkJudge(dir: string): Promise<JudgeHealth> {
  let fix: string | undefined = "Install Ollama from https://ollama.com, and start it with: ollama serve";
  try {
    const settings = readJudgeSettings(dir);
    const { model } = settings;
    requireLocal(model);
    if (!(await installedModel(model))) {
      return { ok: false, message: `Ollama has no model ${model}.`, fix: "nano-evals doctor --fix", pullable: true };
    }
    fix = undefined;
    const grader = await ollamaGrader(settings);
    await grader.grade("Is water wet? Answer Yes or No.");
    return {
      ok: true,
      message: `${model} (${grader.digest.slice(0, 12)}) answers at ${ollamaHost()}.`,
      pullable: false,
    };
  } catch (error) {
    return {
      ok: false,
      message: messageOf(error),
      fix: error instanceof InputError ? undefined : fix,
      pullable: false,
    };
  }
}

/** Has Ollama download the judge's model. Throws with the reason if it cannot. */
export async function pullJudge(dir: string, onProgress?: (status: string, share?: number) => void): Promise<void> {
  const { model } = readJudgeSettings(dir);
  requireLocal(model);
  try {
    for await (const { status, completed, total } of await ollamaClient().pull({ model, stream: true })) {
      onProgress?.(status, total ? (completed ?? 0) / total : undefined);
    }
  } catch (error) {
    throw new Error(`Ollama could not pull ${model}: ${messageOf(error)}`);
  }
}

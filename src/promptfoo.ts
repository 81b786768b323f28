import type { CaseDefinition } from "./project/define-feature.ts";
import { type NanoBridge, openBridge } from "./runner/library.ts";

interface Options {
  /** `profile`, and any keys of a case. promptfoo adds `basePath`, the folder of its config file. */
  config?: Partial<CaseDefinition> & { profile?: string; basePath?: string };
}

interface Response {
  output?: unknown;
  error?: string;
  metadata: Record<string, unknown>;
}

/** A promptfoo provider on the bridge. promptfoo's rendered prompt is the input. */
export default class NanoProvider {
  readonly config: NonNullable<Options["config"]>;
  #bridge: Promise<NanoBridge> | undefined;

  constructor({ config = {} }: Options = {}) {
    this.config = config;
  }

  /** It names the profile, so that a mock's column never passes for Nano's. */
  id(): string {
    return `nano-evals:${this.config.profile ?? process.env.NANO_EVALS_PROFILE ?? "chrome"}`;
  }

  async callApi(prompt: string, context?: { repeatIndex?: number }): Promise<Response> {
    const { profile, basePath, ...keys } = this.config;
    this.#bridge ??= openBridge({ profile, dir: basePath || undefined });
    const definition = { ...keys, input: prompt } as CaseDefinition;
    const { trials, answered } = await (await this.#bridge).measure(definition, {
      repeats: 1,
      from: context?.repeatIndex,
    });
    const { output, fault, firstTokenMs, totalMs, cold } = trials[0] ?? {};
    const metadata = { answered, firstTokenMs, totalMs, cold, cause: fault?.cause };
    return fault ? { error: `${fault.name}: ${fault.message}`, metadata } : { output: output ?? "", metadata };
  }

  async cleanup(): Promise<void> {
    const bridge = await this.#bridge;
    this.#bridge = undefined;
    await bridge?.close();
  }
}

import { APIS, type ApiName } from "../../core/apis.ts";
import type { Options } from "../built-in.ts";

/** The values that each option takes. The first is its default. */
const CHOICES: Partial<Record<ApiName, Record<string, string[]>>> = {
  summarizer: {
    type: ["key-points", "tldr", "teaser", "headline"],
    format: ["markdown", "plain-text"],
    length: ["short", "medium", "long"],
  },
  writer: {
    tone: ["neutral", "formal", "casual"],
    format: ["plain-text", "markdown"],
    length: ["short", "medium", "long"],
  },
  rewriter: {
    tone: ["as-is", "more-formal", "more-casual"],
    format: ["as-is", "plain-text", "markdown"],
    length: ["as-is", "shorter", "longer"],
  },
};

const WRITING = {
  sharedContext: "",
  expectedInputLanguages: null,
  expectedContextLanguages: null,
  outputLanguage: null,
};

/** The other options that a session shows as properties, with their defaults. */
const DEFAULTS: Record<ApiName, Options> = {
  prompt: { topK: 64, temperature: 1, samplingMode: "balanced" },
  summarizer: WRITING,
  writer: WRITING,
  rewriter: WRITING,
  proofreader: {
    includeCorrectionTypes: false,
    includeCorrectionExplanations: false,
    expectedInputLanguages: null,
    correctionExplanationLanguage: "",
  },
  translator: { sourceLanguage: undefined, targetLanguage: undefined },
  "language-detector": { expectedInputLanguages: null },
};

const NANO_LANGUAGES = ["de", "en", "es", "fr", "ja"];

export function failedTo(method: string, api: ApiName, cause: string): string {
  return `Failed to execute '${method}' on '${APIS[api].global}': ${cause}`;
}

function languagesOf(options: Options): unknown[] {
  const expected = [options.expectedInputs, options.expectedOutputs].flat() as ({ languages?: string[] } | undefined)[];
  const named = Object.entries(options).filter(([key]) => /Languages?$/.test(key));
  return [...expected.map((one) => one?.languages), ...named.map(([, value]) => value)].flat().filter(Boolean);
}

/** Throws what Chrome throws for options that are malformed. Gives its reason if they are only unsupported. */
export function whyUnsupported(api: ApiName, method: string, options: Options): string | undefined {
  for (const [key, values] of Object.entries(CHOICES[api] ?? {})) {
    if (options[key] === undefined || values.includes(String(options[key]))) continue;
    const cause = `The provided value '${options[key]}' is not a valid enum value: '${key}' takes ${values.join(", ")}.`;
    throw new TypeError(failedTo(method, api, cause));
  }
  if (api === "translator" && !(options.sourceLanguage && options.targetLanguage)) {
    throw new TypeError(failedTo(method, api, "'sourceLanguage' and 'targetLanguage' are required."));
  }
  const languages = languagesOf(options).map((tag) => {
    try {
      return new Intl.Locale(String(tag)).language;
    } catch {
      throw new RangeError(failedTo(method, api, `Invalid language tag: ${tag}`));
    }
  });
  const served = api === "proofreader" ? ["en"] : NANO_LANGUAGES;
  if (APIS[api].nano && !languages.every((language) => served.includes(language))) {
    return "The requested language options are not supported.";
  }
  return api === "prompt" ? whySamplingUnsupported(options) : undefined;
}

function whySamplingUnsupported({ temperature, topK, samplingMode }: Options): string | undefined {
  if (samplingMode !== undefined && (temperature ?? topK) !== undefined) {
    throw new TypeError("Cannot provide both 'samplingMode' and raw sampling parameters ('temperature' or 'topK').");
  }
  if ((temperature === undefined) !== (topK === undefined)) {
    return "Initializing a new session must either specify both topK and temperature, or neither of them.";
  }
  if (Number(temperature) < 0) throw new RangeError("The temperature value provided is invalid.");
  if (Number(topK) < 1) throw new RangeError("The topK value provided is invalid.");
  return undefined;
}

/** The options as a session shows them. */
export function propertiesOf(api: ApiName, options: Options): Options {
  const chosen = Object.entries(CHOICES[api] ?? {}).map(([key, values]) => [key, values[0]] as const);
  const defaults = [...chosen, ...Object.entries(DEFAULTS[api])];
  const properties = Object.fromEntries(defaults.map(([key, value]) => [key, options[key] ?? value]));
  return api === "prompt" && options.topK !== undefined ? { ...properties, samplingMode: null } : properties;
}

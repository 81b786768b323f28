import { distance } from "fastest-levenshtein";
import type { ApiName } from "../core/apis.ts";
import { suggest } from "../core/suggest.ts";
import type { Setup } from "./setup.ts";

const WRITING = [
  "format",
  "length",
  "sharedContext",
  "expectedInputLanguages",
  "expectedContextLanguages",
  "outputLanguage",
];

/** What each API reads from the options of `create()` and of its call. */
const OPTIONS: Record<ApiName, { options: string[]; call_options: string[] }> = {
  prompt: {
    options: ["initialPrompts", "expectedInputs", "expectedOutputs", "temperature", "topK", "samplingMode", "tools"],
    call_options: ["responseConstraint", "omitResponseConstraintInput"],
  },
  summarizer: { options: ["type", "preference", ...WRITING], call_options: ["context"] },
  writer: { options: ["tone", ...WRITING], call_options: ["context"] },
  rewriter: { options: ["tone", ...WRITING], call_options: ["context"] },
  proofreader: {
    options: [
      "includeCorrectionTypes",
      "includeCorrectionExplanations",
      "correctionExplanationLanguage",
      "expectedInputLanguages",
    ],
    call_options: [],
  },
  translator: { options: ["sourceLanguage", "targetLanguage"], call_options: [] },
  "language-detector": { options: ["expectedInputLanguages"], call_options: [] },
};

/** Options that people expect `create()` to take, and the key that does their work. */
const MEANT: Record<string, string> = {
  system: "system",
  systemPrompt: "system",
  responseConstraint: "response_schema",
};

const loosely = (name: string): string => name.toLowerCase().replace(/[_-]/g, "");

/**
 * Chrome ignores an option that it does not know, and the run would measure something else than was meant.
 * A name that is like none of ours is let through, since Chrome gains options faster than we are released.
 */
export function checkOptions(api: ApiName, { layers }: Setup): void {
  for (const { value, site } of layers) {
    for (const [key, other] of [
      ["options", "call_options"],
      ["call_options", "options"],
    ] as const) {
      const known = OPTIONS[api][key];
      for (const name of Object.keys(value[key] ?? {}).filter((one) => !known.includes(one))) {
        const unknown = `The ${api} API ignores ${site.quote(name)} in "${key}".`;
        const near = known.find((one) => distance(loosely(name), loosely(one)) <= (one.length > 5 ? 2 : 1));
        const place = site.at(key, name);
        if (api === "prompt" && Object.hasOwn(MEANT, name))
          place.report(`${unknown} Use the key "${MEANT[name]}" beside it.`);
        else if (OPTIONS[api][other].includes(name)) place.report(`${unknown} Move it to "${other}".`);
        else if (near) place.report(`${unknown} Did you mean "${near}"?`);
        else if (Object.values(OPTIONS).some((one) => one[key].includes(name)) && name !== "outputLanguage") {
          place.report(`${unknown} It is another API's. ${suggest(name, known)}`);
        }
      }
    }
  }
}

import { BRIDGE_ORIGIN } from "../bridge/network.ts";
import { API_NAMES, APIS, type ApiName } from "../core/apis.ts";
import { type Case, keyOf } from "../core/feature.ts";
import type { JsonObject } from "../core/json.ts";
import { sortedJson } from "../core/sorted-json.ts";
import type { Request } from "../core/subject.ts";
import { newestRun } from "../store/find-run.ts";
import { readRun } from "../store/read-run.ts";

/** An API with the options that decide what it must download. Chrome grants a language pack origin by origin. */
export interface Need {
  api: ApiName;
  options: JsonObject;
  origin: string;
  /** Whether the golden set calls it. */
  used: boolean;
  label: string;
}

const DECIDING = /^(expected|source|target|output)/;

function needOf({ api, options }: Pick<Request, "api" | "options">, origin: string, used: boolean): Need {
  const deciding = Object.fromEntries(Object.entries(options).filter(([key]) => DECIDING.test(key)));
  const words = sortedJson(deciding).match(/(?<=[:[,]")[\w-]+(?="[^:])/g) ?? [];
  const which = api === "translator" ? words.join(" to ") : [...new Set(words)].join(", ");
  const label = [APIS[api].global, which && `(${which})`, origin !== BRIDGE_ORIGIN && `at ${origin}`];
  return { api, options: deciding, origin, used, label: label.filter(Boolean).join(" ") };
}

/** What code asks for cannot be read from a golden file, but any run has traced it, a mock run too. */
async function tracedRequests(dir: string): Promise<Map<string, Request[]>> {
  const run = await newestRun(dir)
    .then(readRun)
    .catch(() => undefined);
  const whole = run?.cases.filter(({ capture }) => capture !== "metrics") ?? [];
  return new Map(
    whole.map((one) => [
      keyOf(one),
      one.trials.flatMap(({ calls }) => calls ?? []).filter(({ method }) => method === "create"),
    ]),
  );
}

/** All seven APIs, and each set of languages that the cases use. The Prompt API stands for the model if none is known. */
export async function needsOf(dir: string, cases: Case[]): Promise<Need[]> {
  const traced = await tracedRequests(dir);
  const used = cases
    .filter(({ state }) => state === "available")
    .flatMap((one) => {
      const { subject } = one;
      const origin = subject.kind === "app" ? new URL(subject.url).origin : BRIDGE_ORIGIN;
      const requests =
        subject.kind === "api"
          ? [subject.request]
          : (traced.get(keyOf(one)) ?? [{ api: "prompt", options: {} } as const]);
      return requests.map((request) => needOf(request, request.api === "translator" ? origin : BRIDGE_ORIGIN, true));
    });
  const needs = API_NAMES.flatMap((api) => {
    const ofApi = used.filter((need) => need.api === api);
    const options: JsonObject = api === "translator" ? { sourceLanguage: "en", targetLanguage: "es" } : {};
    return ofApi.length > 0 ? ofApi : needOf({ api, options }, BRIDGE_ORIGIN, used.length === 0 && api === "prompt");
  });
  return [...new Map(needs.map((need) => [need.label, need])).values()];
}

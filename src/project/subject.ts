import type { ApiName } from "../core/apis.ts";
import type { Json } from "../core/json.ts";
import type { Subject } from "../core/subject.ts";
import { type Attachments, moduleExport } from "./attachments.ts";
import { checkOptions } from "./options.ts";
import { isMessages, promptRequest } from "./prompt-request.ts";
import { SETUP_KEYS, type Setup, type SetupKey } from "./setup.ts";
import type { Site } from "./site.ts";
import { asText, checkTemplate, fillTemplate, placeholdersOf } from "./template.ts";
import { listOf } from "./written.ts";

const EVERY_API: SetupKey[] = ["options", "call_options", "prompt"];
const KEYS_OF: Partial<Record<Setup["kind"], SetupKey[]>> = {
  prompt: [...EVERY_API, "system", "response_schema", "turns", "image", "audio"],
  summarizer: [...EVERY_API, "summaryType"],
  code: [],
  app: [],
};

function apiSubject(api: ApiName, setup: Setup, input: Json, site: Site, files: Attachments): Subject {
  const { values, siteOf } = setup;
  let sendsInput = values.prompt === undefined || input === "";

  function fill(template: string): string {
    checkTemplate(template, input, site.at("input"));
    sendsInput ||= placeholdersOf(template).length > 0;
    return fillTemplate(template, input);
  }

  checkOptions(api, setup);
  const [options, callOptions] = [{ ...values.options }, { ...values.call_options }];
  if (values.summaryType) options.type = values.summaryType.replace(";", "");
  if (typeof options.sharedContext === "string") options.sharedContext = fill(options.sharedContext);
  if (typeof callOptions.context === "string") callOptions.context = fill(callOptions.context);
  if (api === "translator" && !(options.sourceLanguage && options.targetLanguage)) {
    siteOf("options").report('The translator needs "options: { sourceLanguage: en, targetLanguage: fr }" or the like.');
  }
  const system = values.system === undefined ? undefined : fill(values.system);
  const turns = listOf(values.turns).map(fill);
  const untemplated = (): Json => (api === "prompt" && isMessages(input) ? input : asText(input));
  const request = {
    api,
    options,
    input: values.prompt === undefined ? untemplated() : fill(values.prompt),
    callOptions,
  };
  if (!sendsInput && values.prompt !== input)
    siteOf("prompt").report("The model would never see the input. Put {{input}} in the prompt.");
  return {
    kind: "api",
    turns,
    request: api === "prompt" ? promptRequest(request, setup, system, site, files) : request,
  };
}

/** What the case at `site` runs. Of the case it is given the input alone, so no answer can reach a request. */
export function subjectOf(setup: Setup, input: Json, site: Site, files: Attachments): Subject | undefined {
  const { kind, values, siteOf } = setup;
  const allowed = ["api", "code", "app", ...(KEYS_OF[kind] ?? EVERY_API)];
  for (const key of SETUP_KEYS.filter((one) => values[one] !== undefined && !allowed.includes(one))) {
    const subject = kind === "code" || kind === "app" ? `"${kind}", which gets the input as it is` : `the ${kind} API`;
    siteOf(key).report(`"${key}" means nothing to ${subject}. Remove it, or change the subject.`);
  }
  if (values.code) {
    const code = moduleExport(values.code, siteOf("code"));
    if (code?.path === siteOf("code").source.path) {
      return siteOf("code").report(
        "This file would go into the page, answers and all. Give the code a file of its own.",
      );
    }
    return code && { kind: "code", code };
  }
  if (values.app) {
    const drive = moduleExport(values.app.drive, siteOf("app").at("drive"));
    return drive && { kind: "app", ...values.app, drive };
  }
  return apiSubject(kind as ApiName, setup, input, site, files);
}

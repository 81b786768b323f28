import type { ApiName } from "../../core/apis.ts";
import type { BuiltIn } from "../built-in.ts";
import type { Recording } from "../recording.ts";
import { messagesOf } from "./messages.ts";
import { whyUnsupported } from "./options.ts";
import { standInSession } from "./session.ts";

/** A built-in API whose replies come from the mock, a recorded run or a local model. */
export function standIn(api: ApiName, recording: Recording): BuiltIn {
  return {
    async availability(options = {}) {
      return whyUnsupported(api, "availability", options) ? "unavailable" : "available";
    },

    async create(options = {}) {
      const unsupported = whyUnsupported(api, "create", options);
      options.signal?.throwIfAborted();
      if (unsupported) throw new DOMException(unsupported, "NotSupportedError");
      const history = api === "prompt" ? messagesOf(options.initialPrompts ?? [], options, []) : [];
      if (typeof options.monitor === "function") {
        const monitor = Object.assign(new EventTarget(), { ondownloadprogress: null as EventListener | null });
        monitor.addEventListener("downloadprogress", (event) => monitor.ondownloadprogress?.(event));
        options.monitor(monitor);
        for (const loaded of [0, 1]) {
          monitor.dispatchEvent(new ProgressEvent("downloadprogress", { lengthComputable: true, loaded, total: 1 }));
        }
      }
      return standInSession(api, options, recording, history);
    },

    async params() {
      return { defaultTopK: 64, maxTopK: 128, defaultTemperature: 1, maxTemperature: 2 };
    },
  };
}

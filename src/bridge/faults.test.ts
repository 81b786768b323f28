import { expect, it } from "vitest";
import { faultOf } from "./faults.ts";

// Chromium's own wording.
it.each([
  ["model", "QuotaExceededError", "The response exceeded output limits and was truncated."],
  [
    "model",
    "NotSupportedError",
    "The model attempted to output text with low quality, and was prevented from doing so.",
  ],
  ["model", "NotSupportedError", "The model attempted to output text in an untested language."],
  ["model", "NotReadableError", "The execution yielded a bad response."],
  ["case", "QuotaExceededError", "The input is too large."],
  ["case", "NotSupportedError", "The requested language options are not supported."],
  ["case", "NotSupportedError", "The request is invalid - the input or options could not be processed."],
  [
    "case",
    "NotSupportedError",
    "Initializing a new session must either specify both topK and temperature, or neither of them.",
  ],
  ["case", "RangeError", "Failed to execute 'create' on 'Summarizer': Invalid language tag: not a tag"],
  ["machine", "NotSupportedError", "Unable to create a text session because the service is not running."],
  ["machine", "NotSupportedError", "Model capability is not available."],
  [
    "machine",
    "InvalidStateError",
    "Failed to execute 'prompt' on 'LanguageModel': The model execution session has been destroyed.",
  ],
  ["machine", "NotAllowedError", "Requires a user gesture"],
  ["machine", "AbortError", "low quality"],
  ["machine", "SomethingNewError", ""],
])("lays at the door of the %s: %s %s", (cause, name, message) => {
  expect(faultOf({ name, message })).toEqual({ cause, name, message });
});

import type { ApiName } from "../core/apis.ts";
import { exceptionOf } from "../core/output.ts";
import type { Exception } from "../core/trial.ts";
import { NATIVE, type Options } from "./built-in.ts";
import { post } from "./post.ts";

/** The only code that lets the browser download a model. It gives the error, if there was one. */
export async function download(api: ApiName, options: Options): Promise<Exception | undefined> {
  const monitor = (target: EventTarget): void =>
    target.addEventListener("downloadprogress", (event) => {
      post({ type: "progress", loaded: (event as ProgressEvent).loaded });
    });
  try {
    (await NATIVE[api]?.create({ ...options, monitor }))?.destroy();
    return undefined;
  } catch (error) {
    return exceptionOf(error);
  }
}

import { readFileSync } from "node:fs";
import type { Case } from "../core/feature.ts";
import { hash } from "../core/hash.ts";
import type { Script } from "../core/subject.ts";
import { appFiles } from "./app-files.ts";
import { type Bundle, bundle } from "./bundle.ts";

/** All that the bridge knows of a case. Its assertions and rubrics are not here, and so cannot reach a page. */
export interface Task extends Pick<Case, "feature" | "id" | "subject" | "input" | "state" | "allowOrigins"> {
  /** What the mock plays; empty on any other backend. */
  scripts: Script[];
  /** The subject's code. For an app, `hash` and `files` cover the app and its driver. */
  code?: Bundle;
}

function scriptsOf({ mock, good, expected }: Case): Script[] {
  if (mock.length) return mock;
  return good.length ? good : expected === undefined ? [] : [expected];
}

async function appCode(dir: string, driver: Promise<Bundle>): Promise<Bundle> {
  const code = await driver;
  const files = appFiles(dir);
  const contents = files.map((file) => hash(readFileSync(file, "utf8").replaceAll("\r\n", "\n")));
  return { ...code, hash: hash([code.hash, contents.sort()]), files: [...code.files, ...files] };
}

/** Gives the function that makes a case's task. Code that many cases share is bundled once. */
export function taskMaker(dir: string, mock: boolean): (one: Case) => Promise<Task> {
  const bundles = new Map<string, Promise<Bundle>>();

  function codeOf({ subject, place }: Case): Promise<Bundle> | undefined {
    if (subject.kind === "api") return undefined;
    const code = subject.kind === "code" ? subject.code : subject.drive;
    const key = JSON.stringify([subject.kind, code]);
    if (!bundles.has(key)) {
      const made = bundle(dir, code, place, subject.kind === "app");
      bundles.set(key, subject.kind === "app" ? appCode(dir, made) : made);
    }
    return bundles.get(key);
  }

  return async (one) => {
    const { feature, id, subject, input, state, allowOrigins } = one;
    return {
      feature,
      id,
      subject,
      input,
      state,
      allowOrigins,
      scripts: mock ? scriptsOf(one) : [],
      code: await codeOf(one),
    };
  };
}

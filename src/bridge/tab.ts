import { EventEmitter } from "node:events";
import { readFileSync } from "node:fs";
import type { CDPSession, Page } from "playwright-core";
import { packagePath } from "../core/package.ts";
import type { Call } from "../core/trial.ts";
import type { PageApi } from "../page/page.browser.ts";
import { BINDING, type Observation, PAGE, type PageMessage } from "../page/protocol.ts";
import type { Browser } from "./browser.ts";
import type { LocalModel } from "./local-model.ts";
import { BLANK_PATH } from "./network.ts";

/** The source of a call into the page. Its arguments travel as one JSON string, which parses fastest and stays data. */
export function callSource<Name extends keyof PageApi>(name: Name, ...args: Parameters<PageApi[Name]>): string {
  return `${PAGE}.${name}(...JSON.parse(${JSON.stringify(JSON.stringify(args))}))`;
}

/** A page with our script in it. It talks over a DevTools session of its own, at less cost than `page.evaluate`. */
export class Tab extends EventEmitter<{ observation: [Observation]; call: [Call]; progress: [number] }> {
  readonly page: Page;
  /** Aborts when the tab crashes or closes. */
  readonly lost: AbortSignal;
  readonly #session: CDPSession;
  readonly #questions = new Map<string, AbortController>();
  readonly #model: LocalModel | undefined;

  private constructor(page: Page, session: CDPSession, model: LocalModel | undefined) {
    super();
    const loss = new AbortController();
    this.page = page;
    this.lost = loss.signal;
    this.#session = session;
    this.#model = model;
    page.on("crash", () => loss.abort(new Error("The tab crashed.")));
    page.on("close", () => loss.abort(new Error("The browser closed.")));
    session.on("Runtime.bindingCalled", ({ name, payload, executionContextId }) => {
      if (name === BINDING) for (const message of JSON.parse(payload)) this.#receive(message, executionContextId);
    });
  }

  /** `then` is more source, run after ours in every document of the tab. */
  static async open(browser: Browser, model?: LocalModel, then = ""): Promise<Tab> {
    const page = await browser.newPage();
    const session = await page.context().newCDPSession(page);
    const tab = new Tab(page, session, model);
    await Promise.all([
      session.send("Runtime.enable"),
      session.send("Runtime.addBinding", { name: BINDING }),
      page.addInitScript(`${readFileSync(packagePath("dist", "browser", "page.js"), "utf8")};${then}`),
    ]);
    return tab;
  }

  /** The profile outlives a trial, and what code stored in it must not. */
  async forget(origin: string): Promise<void> {
    await this.#session.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  }

  async showBlank(origin: string): Promise<void> {
    await this.page.goto(origin + BLANK_PATH);
  }

  async call<Name extends keyof PageApi>(
    name: Name,
    ...args: Parameters<PageApi[Name]>
  ): Promise<Awaited<ReturnType<PageApi[Name]>>> {
    const { result, exceptionDetails } = await this.#session.send("Runtime.evaluate", {
      expression: callSource(name, ...args),
      awaitPromise: true,
      returnByValue: true,
      // Chrome starts a download only on a gesture, so only the call that is meant to download has one.
      userGesture: name === "download",
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description?.split("\n")[0]);
    return result.value;
  }

  #receive(message: PageMessage, contextId: number): void {
    const ignore = (): void => {};
    switch (message.type) {
      case "observation":
        return void this.emit("observation", message.observation);
      case "call":
        return void this.emit("call", message.call);
      case "progress":
        return void this.emit("progress", message.loaded);
      case "crash":
        return void this.#session.send("Page.crash").catch(ignore);
      case "cancel":
        return void this.#questions.get(message.id)?.abort();
      case "ask": {
        const { id, question } = message;
        const control = new AbortController();
        this.#questions.set(id, control);
        void this.#model
          ?.answer(question, AbortSignal.any([control.signal, this.lost]), (part) => {
            this.#session
              .send("Runtime.evaluate", { expression: callSource("answer", id, part), contextId })
              .catch(ignore);
          })
          .finally(() => this.#questions.delete(id));
      }
    }
  }
}

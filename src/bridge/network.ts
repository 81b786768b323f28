import type { BrowserContext, Page, Route } from "playwright-core";

/** Where `api:` and `code:` subjects run. It is secure, as the APIs require, and no server is behind it. */
export const BRIDGE_ORIGIN = "https://nano-evals.localhost";

/** A path at which any origin gives an empty page. */
export const BLANK_PATH = "/__nano-evals__";

/** A WebSocket counts as being of the origin that serves it. */
export function originOf(url: string): string {
  return URL.canParse(url) ? new URL(url.replace(/^ws/, "http")).origin : url;
}

/** Decides every request of every page: served by us, let through, or blocked and noted. */
export class Network {
  /** The origins that the subject now running may reach. */
  allowed: string[] = [];
  /** The path of each image or audio file that it may fetch, by hash. */
  media = new Map<string, string>();
  #blocked: string[] = [];

  async guard(context: BrowserContext): Promise<void> {
    // A page may close with a request under way.
    await context.route("**", (route) => this.#decide(route).catch(() => {}));
  }

  /** Routes do not see WebSockets. The blank page stops them with its content security policy, and an app needs this. */
  async guardSockets(page: Page): Promise<void> {
    await page.routeWebSocket(
      (url) => !this.allowed.includes(originOf(url.href)),
      (socket) => {
        this.#blocked.push(socket.url());
        void socket.close();
      },
    );
  }

  /** The URLs that were blocked since the last call. */
  takeBlocked(): string[] {
    return this.#blocked.splice(0);
  }

  async #decide(route: Route): Promise<void> {
    const url = new URL(route.request().url());
    if (url.pathname === BLANK_PATH) {
      const allowed = this.allowed.flatMap((origin) => [origin, origin.replace(/^http/, "ws")]).join(" ");
      const policy = `default-src 'self' 'unsafe-eval' 'unsafe-inline' data: blob: ${allowed}; form-action 'self' ${allowed}`;
      const body = '<!doctype html><link rel="icon" href="data:,"><title>nano-evals</title><body>';
      return route.fulfill({ contentType: "text/html", headers: { "content-security-policy": policy }, body });
    }
    if (url.origin === BRIDGE_ORIGIN) {
      const path = this.media.get(url.pathname.replace("/media/", ""));
      return route.fulfill(path ? { path } : { status: 404 });
    }
    if (this.allowed.includes(url.origin)) return route.continue();
    this.#blocked.push(url.href);
    return route.abort("aborted");
  }
}

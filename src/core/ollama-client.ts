import { Ollama } from "ollama";
import { ollamaHost } from "./ollama.ts";

/** It takes a signal, since the client's own `abort()` cannot stop a request that has had no reply yet. */
export function ollamaClient(signal?: AbortSignal): Ollama {
  async function send(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
    // A redirect would take the prompt to a host that nobody checked.
    const response = await fetch(url, { ...init, signal, redirect: "error" });
    if (response.ok) return response;
    // Left to the client, an error that is not JSON is logged to standard output.
    throw new Error((await response.json().catch(() => null))?.error ?? `HTTP ${response.status}`);
  }
  return new Ollama({ host: ollamaHost(), fetch: send });
}

import { isIPv4, isIPv6 } from "node:net";
import { InputError } from "./problem.ts";

const PORT = "11434";
const SCHEME_PORTS: Record<string, string> = { http: "80", https: "443" };

/** An address on which a server listens everywhere is reached at loopback; Windows cannot connect to it as written. */
const EVERYWHERE: Record<string, string> = { "0.0.0.0": "127.0.0.1", "[::]": "[::1]" };

/** The URL of the Ollama server. Its npm client ignores `OLLAMA_HOST`, so this reads it as the server does. */
export function ollamaHost(value: string = process.env.OLLAMA_HOST ?? ""): string {
  const written = value.replace(/^[\s"']+|[\s"']+$/g, "");
  const [, scheme, address = "", path = ""] =
    /^(?:(.*?):\/\/)?([^/]*)(.*)$/s.exec(written === "ollama.com" ? "https://ollama.com" : written) ?? [];
  const [, host, port = ""] = /^(.*?)(?::([^:\]]*))?$/s.exec(isIPv6(address) ? `[${address}]` : address) ?? [];
  const usedPort = /^\d+$/.test(port) && Number(port) <= 65535 ? port : (SCHEME_PORTS[scheme ?? ""] ?? PORT);
  const text = `${scheme ?? "http"}://${host || "127.0.0.1"}`;
  if (!/^https?:/.test(text) || !URL.canParse(text)) {
    throw new InputError(`OLLAMA_HOST is "${value}", which is not an address. Write it like 127.0.0.1:${PORT}.`);
  }
  const { protocol, hostname } = new URL(text);
  return `${protocol}//${EVERYWHERE[hostname] ?? hostname}:${usedPort}${path.replace(/\/+$/, "")}`;
}

/** An entry of `/api/tags`, or just a name. */
interface OllamaModel {
  name: string;
  remote_host?: string;
}

/** Why a prompt for this model would leave the machine, or undefined when it stays. */
export function whyCloud(host: string, { name, remote_host }: OllamaModel): string | undefined {
  const { hostname } = new URL(host);
  const loopback = ["localhost", "[::1]"].includes(hostname) || (isIPv4(hostname) && hostname.startsWith("127."));
  if (!loopback) return `OLLAMA_HOST is ${host}, which is not this machine`;
  if (remote_host) return `${name} runs on ${remote_host}`;
  return /[:-]cloud$/i.test(name) ? `${name} runs in Ollama's cloud` : undefined;
}

/** A model's name as Ollama compares it: in any letter case, and with the tag "latest" unless it has another. */
export function fullModelName(name: string): string {
  return (/:[^/]*$/.test(name) ? name : `${name}:latest`).toLowerCase();
}

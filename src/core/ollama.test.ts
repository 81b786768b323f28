import { expect, it } from "vitest";
import { fullModelName, ollamaHost, whyCloud } from "./ollama.ts";

it.each([
  ["", "http://127.0.0.1:11434"],
  ["1.2.3.4", "http://1.2.3.4:11434"],
  [":1234", "http://127.0.0.1:1234"],
  ["0.0.0.0", "http://127.0.0.1:11434"],
  ["example.com:1234", "http://example.com:1234"],
  [":66000", "http://127.0.0.1:11434"],
  ["::1", "http://[::1]:11434"],
  ["[::]", "http://[::1]:11434"],
  ["[::1]:1337", "http://[::1]:1337"],
  [' " 1.2.3.4 " ', "http://1.2.3.4:11434"],
  ["http://1.2.3.4", "http://1.2.3.4:80"],
  ["https://example.com/ollama/", "https://example.com:443/ollama"],
  ["ollama.com", "https://ollama.com:443"],
])("reads OLLAMA_HOST=%j as %s", (written, url) => {
  expect(ollamaHost(written)).toBe(url);
});

it("refuses what is not an address", () => {
  expect(() => ollamaHost("my laptop")).toThrow(/OLLAMA_HOST is "my laptop"/);
});

it.each([
  ["localhost", { name: "qwen3:4b" }, false],
  ["::1", { name: "cloud:4b" }, false],
  ["127.0.0.1.example.com", { name: "qwen3:4b" }, true],
  ["192.168.0.2", { name: "qwen3:4b" }, true],
  ["", { name: "gpt-oss:120b-cloud" }, true],
  ["", { name: "glm:cloud" }, true],
  ["", { name: "alias", remote_host: "https://example.com" }, true],
])("tells whether %j with %j is cloud", (host, model, cloud) => {
  expect(whyCloud(ollamaHost(host), model) !== undefined).toBe(cloud);
});

it("names a model as Ollama does", () => {
  expect(["Gemma3", "a:1b", "host:5000/a"].map(fullModelName)).toEqual(["gemma3:latest", "a:1b", "host:5000/a:latest"]);
});

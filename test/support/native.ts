// Chromium's own implementation of five APIs runs without Gemini Nano when it is given a model manifest with no model
// in it; its fake engine then echoes each request. The format is Chromium's own (components/optimization_guide/proto),
// and the field numbers here are those of the versions in FITS.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findBrowser } from "../../src/bridge/find-browser.ts";

const FITS = ["156"];

const chromiumPath = findBrowser({ channel: "chromium" })?.executable;

/** Why the tests of Chromium's implementation cannot run here, if they cannot. */
export function whyNoNative(): string | undefined {
  if (!chromiumPath) return "Chromium is not installed, and a branded browser has no fake engine.";
  if (process.platform === "win32") return "Chromium does not tell its version on Windows.";
  const version =
    /(\d+)\.\d+\./.exec(execFileSync(chromiumPath, ["--version"], { encoding: "utf8", stdio: "pipe" }))?.[1] ?? "";
  return FITS.includes(version)
    ? undefined
    : `The test manifest fits Chromium ${FITS.join(", ")}, and this is ${version}.`;
}

type Value = number | string | Message | Value[];
/** A protocol buffer, as its values by field number. A list is a repeated field. */
type Message = { [field: number]: Value };

function varint(n: number): Buffer {
  const bytes: number[] = [];
  for (; n > 127; n >>>= 7) bytes.push(128 + (n % 128));
  return Buffer.from([...bytes, n]);
}

function serialise(message: Message): Buffer {
  const parts = Object.entries(message).flatMap(([field, values]) =>
    (Array.isArray(values) ? values : [values]).flatMap((value) => {
      if (typeof value === "number") return [varint(Number(field) * 8), varint(value)];
      const body = typeof value === "string" ? Buffer.from(value) : serialise(value as Message);
      return [varint(Number(field) * 8 + 2), varint(body.length), body];
    }),
  );
  return Buffer.concat(parts);
}

const entry = (key: string, value: Value) => ({ 1: key, 2: value });
const pathTo = (field: number) => ({ 1: { 1: field } });
const proto = (name: string) => `optimization_guide.proto.${name}`;

/** `echoed` are the fields of the request that hold its text. */
const USES = [
  { name: "prompt_api", config: "PromptApi", sends: "PromptApi", echoed: [] },
  { name: "summarizer_api", config: "Summarizer", sends: "Summarize", echoed: [4, 2, 1] },
  {
    name: "writing_assistance_api",
    config: "WritingAssistanceApi",
    sends: "WritingAssistanceApi",
    gets: true,
    echoed: [4, 1, 5, 3],
  },
  { name: "proofreader_api", sends: "ProofreaderApi", gets: true, echoed: [1] },
];

/** Writes the manifest into `dir`, and gives a `chrome` profile that uses it and reaches only loopback. */
export function nativeProfile(dir: string, { downloadable = false, outputTokens = 1024 } = {}) {
  const folder = join(dir, ".manifest");
  const [key, version] = ["cd".repeat(32), "1.0.0.0"];
  mkdirSync(folder, { recursive: true });
  const write = (name: string, content: Buffer | string) => writeFileSync(join(folder, name), content);

  for (const { name, sends, gets, echoed } of USES) {
    const substitutions = echoed.map((field) => ({ 1: "%s", 6: { 1: { 2: pathTo(field) } } }));
    const input = { 1: proto(`${sends}Request`), 2: substitutions, 5: 8192, 6: 6000 };
    const output = { 1: proto(gets ? `${sends}Response` : "StringValue"), 2: pathTo(1), 6: outputTokens };
    write(name, serialise({ 1: { 2: input, 3: output, 5: 1 } }));
  }
  const device = {
    1: USES.map(({ name }) => entry(name, { 1: name })),
    2: USES.filter(({ config }) => config).map(({ name, config }) =>
      entry(name, entry(`type.googleapis.com/${proto(`${config}FeatureConfig`)}`, { 1: name })),
    ),
  };
  const recipes = {
    1: entry("base", { 1: entry(downloadable ? "weights" : "manifest", "empty"), 2: 2, 3: 2, 5: 10_240 }),
    4: USES.map(({ name }) => entry(name, { 1: "base", 3: entry("manifest", name) })),
  };
  const devices = ["cpu", "gpu_low_tier", "gpu_high_tier"].map((kind) => entry(kind, device));
  write("empty", "");
  write("manifest.binarypb", serialise({ 1: { 1: entry("weights", entry(key, version)) }, 2: recipes, 3: devices }));
  write("override.json", JSON.stringify({ manifest_path: folder, components: { [key]: { [version]: folder } } }));

  const profile = plainProfile();
  profile.args.push(
    `--optimization-guide-manifest-override=${join(folder, "override.json")}`,
    "--optimization-guide-performance-class=6",
    "--enable-features=OnDeviceModelForceCpuBackend",
  );
  // A busy machine takes long to say that the APIs are available.
  return { ...profile, timeout: 60 };
}

/** A `chrome` profile on a browser that has no model and can fetch none. */
export function plainProfile() {
  const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1", "--disable-quic"];
  return {
    backend: "chrome",
    ...(chromiumPath && { channel: "chromium" }),
    headless: true,
    user_data_dir: ".chrome",
    args,
  };
}

import type { Profile } from "../core/profile.ts";

/** Writer, Rewriter and Proofreader are absent without these, and sampling options are ignored without a word. */
const ENABLED = [
  "AIWriterAPI",
  "AIRewriterAPI",
  "AIProofreadingAPI",
  "AIPromptAPILegacyParams",
  "AIPromptAPIParams",
  "AIPromptAPIMultimodalInput",
];

/** Playwright's own, which ours replace since the last switch wins. */
const PLAYWRIGHT_ENABLED = ["CDPScreenshotNewSurface", "SkipListAccountsWithoutGaiaCookies"];

/** Playwright's list without OptimizationHints, which the on-device model needs. */
const PLAYWRIGHT_DISABLED = [
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "LensOverlay",
  "MediaRouter",
  "PaintHolding",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "TcpPortRandomizationWin",
  "NetworkTimeServiceQuerying",
  "AimEnabled",
  "PreconnectToSearch",
  "msForceBrowserSignIn",
  "msEdgeUpdateLaunchServicesPreferredVersion",
];

/** Pages that the browser loads ahead for its address bar, which cost more than all the rest of its start. */
const ADDRESS_BAR = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"];

/** Playwright's defaults that keep the model from arriving, or that save the CPU model's class into the profile. */
const IN_THE_MODELS_WAY = [
  "--optimization-guide-performance-class=8",
  "--disable-component-update",
  "--disable-background-networking",
  "--disable-field-trial-config",
];

export interface Switches {
  args: string[];
  ignoreDefaultArgs: string[];
}

/** The switches that can change an answer, for the fingerprint. */
export function flagsOf({ backend, args }: Profile): string[] {
  return backend === "chrome" ? [`--enable-features=${ENABLED.join(",")}`, ...args] : args;
}

/** A stand-in's browser can reach loopback and `hosts`, and so never dials its maker. */
function quiet(hosts: string[]): string[] {
  const exceptions = ["localhost", "*.localhost", "127.0.0.1", "::1", ...hosts].map((host) => `EXCLUDE ${host}`);
  return [`--host-resolver-rules=MAP * ~NOTFOUND, ${exceptions.join(", ")}`, "--disable-quic"];
}

export function switchesOf({ backend, args }: Profile, hosts: string[]): Switches {
  const real = backend === "chrome";
  const lists = {
    "--enable-features=": [...PLAYWRIGHT_ENABLED, ...(real ? ENABLED : [])],
    "--disable-features=": [...PLAYWRIGHT_DISABLED, ...ADDRESS_BAR, ...(real ? [] : ["OptimizationHints"])],
  };
  const joined = Object.entries(lists).map(([prefix, ours]) => {
    const theirs = args.filter((arg) => arg.startsWith(prefix)).map((arg) => arg.slice(prefix.length));
    return prefix + [...ours, ...theirs].filter(Boolean).join(",");
  });
  return {
    args: [...(real ? [] : quiet(hosts)), ...args, ...joined],
    // Playwright drops an ignored switch even from our own list, so one that the profile gives is not ignored.
    ignoreDefaultArgs: real ? IN_THE_MODELS_WAY.filter((arg) => !args.includes(arg)) : [],
  };
}

import type { Host } from "../bridge/host.ts";
import type { Tab } from "../bridge/tab.ts";
import { APIS, type State } from "../core/apis.ts";
import type { Profile } from "../core/profile.ts";
import { count, messageOf } from "../core/text.ts";
import type { Clinic, Finding } from "./finding.ts";
import type { Need } from "./needs.ts";

const STALL_SECONDS = 600;

const FIXES: Record<Exclude<State, "available">, string> = {
  downloadable: "Download it with: npx nano-evals doctor --fix",
  downloading: "Let the download finish with: npx nano-evals doctor --fix",
  unavailable: "The browser cannot serve it here. Mend the notes above; chrome://on-device-internals says more.",
  absent: "This browser does not have it. Update Chrome, or try a profile with channel: chrome-canary.",
};

/** A state, or what the browser threw when it was asked or told to download. */
type Outcome = State | { error: string };

function findingOf({ label, used }: Need, outcome: Outcome): Finding {
  if (outcome === "available") return { subject: label, status: "ok", detail: outcome };
  const detail = typeof outcome === "string" ? outcome : outcome.error;
  if (!used) return { subject: label, status: "note", detail: `${detail}; no case needs it` };
  const fix = typeof outcome === "string" ? FIXES[outcome] : "Check its options and the network, and try again.";
  return { subject: label, status: "problem", detail, fix };
}

function question(wanted: Need[]): string {
  const packs = wanted.filter(({ api }) => !APIS[api].nano).length;
  const parts = [
    packs < wanted.length && "the language model (about 4 GB)",
    packs > 0 && `${count(packs, "language pack")} (tens of MB each)`,
  ];
  return `Let the browser download ${parts.filter(Boolean).join(" and ")}?`;
}

/** Rejects when the download has made no progress for `stallMs`. */
async function download(tab: Tab, { api, options, label }: Need, stallMs: number, clinic: Clinic): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const onProgress = (share: number): void => {
    timer?.refresh();
    clinic.progress(label, share);
  };
  tab.on("progress", onProgress);
  try {
    const error = await new Promise<{ message: string } | undefined>((resolve, reject) => {
      timer = setTimeout(resolve, stallMs, { message: `The download made no progress for ${stallMs / 1000} seconds.` });
      onProgress(0);
      tab.call("download", api, options).then(resolve, reject);
    });
    if (error) throw new Error(error.message);
  } finally {
    clearTimeout(timer);
    tab.off("progress", onProgress);
    clinic.progress(label, undefined);
  }
}

/** Reports each need's state, after downloading what is missing if the clinic allows it. Gives those that are met. */
export async function examineStates(host: Host, profile: Profile, needs: Need[], clinic: Clinic): Promise<Need[]> {
  // Chromium has no model to wait for.
  if (host.browser.installed.channel !== "chromium") await host.awaitModel(["unavailable"]);
  const { tab } = await host.blank();
  const attempt = async (need: Need, first?: () => Promise<void>): Promise<Outcome> => {
    try {
      if (!tab.page.url().startsWith(`${need.origin}/`)) await tab.showBlank(need.origin);
      await first?.();
      return await tab.call("availabilityOf", need.api, need.options, host.patienceMs);
    } catch (error) {
      return { error: messageOf(error) };
    }
  };

  const outcomes = new Map<Need, Outcome>();
  for (const need of needs) outcomes.set(need, await attempt(need));
  const wanted = needs.filter((need) => need.used && /^download/.test(String(outcomes.get(need))));
  if (wanted.length > 0 && (await clinic.allows?.(question(wanted)))) {
    const failures = new Map<Need, Outcome>();
    for (const need of wanted) {
      const outcome = await attempt(need, () => download(tab, need, (profile.timeout ?? STALL_SECONDS) * 1000, clinic));
      // What stopped one download would stop the next.
      if (typeof outcome !== "string" && failures.set(need, outcome)) break;
    }
    for (const need of needs) outcomes.set(need, failures.get(need) ?? (await attempt(need)));
  }
  for (const [need, outcome] of outcomes) clinic.report(findingOf(need, outcome));
  return needs.filter((need) => outcomes.get(need) === "available");
}

const KEYS = ["view", "gate", "feature", "slice", "show", "q", "case", "trial", "at"] as const;

/** A place in the report. It is all in the address, so that every step has a link. `at` is the id to scroll to. */
export type Route = Partial<Record<(typeof KEYS)[number], string>>;

export function href(route: Route): string {
  const given = KEYS.flatMap((key) => (route[key] ? [[key, route[key]]] : []));
  return `#${String(new URLSearchParams(given)).replaceAll("%2F", "/")}`;
}

export function currentRoute(): Route {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** Changes a filter without a step in the history. */
export function replaceRoute(route: Route): void {
  history.replaceState(null, "", href(route));
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** `n` is a trial's place from 0. */
export function caseHref(key: string, n?: number, at?: string): string {
  return href({ case: key, trial: n === undefined ? undefined : String(n + 1), at });
}

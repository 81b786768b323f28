export const STATUSES = ["open", "shipped", "returned"] as const;
export const MOST_DAYS = 365;

/** The arguments of the shop's read-only tool. One that is left out does not narrow the search. */
export interface Filter {
  status?: (typeof STATUSES)[number];
  days?: number;
  product?: string;
}

/** The filter in a model's reply, or null if the tool must not be called with it. Other keys are never passed on. */
export function filterOf({ intent, status, days, product }: Record<string, unknown>, request: string): Filter | null {
  if (intent !== "search" || typeof days !== "number" || typeof product !== "string") return null;
  const known = STATUSES.find((one) => one === status);
  if (!known && status !== "any") return null;
  if (!Number.isInteger(days) || days < 0 || days > MOST_DAYS) return null;
  // A product that the shopper did not name would hide the orders that they are looking for.
  const named = product.trim().toLowerCase();
  if (!request.toLowerCase().includes(named)) return null;
  // The request is no more to be trusted than the model, so a wildcard or a query in it must not reach the tool.
  if (/[^\p{L}\p{M}\p{N} '’.-]/u.test(named)) return null;
  return { status: known, days: days || undefined, product: named || undefined };
}

/** What can be read from a request with no model. */
export function filterByKeywords(request: string): Filter | null {
  const status = STATUSES.find((one) => new RegExp(`\\b${one}\\b`, "i").test(request));
  const days = Number(/\b(\d+) days\b/i.exec(request)?.[1] ?? 0);
  if (!status && !days) return null;
  return filterOf({ intent: "search", status: status ?? "any", days, product: "" }, request);
}

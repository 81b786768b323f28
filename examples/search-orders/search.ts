import { type Filter, filterByKeywords, filterOf, STATUSES } from "./filter.ts";

const SYSTEM = `Turn a shopper's request into a search of their orders, as JSON.
intent: "search" if they only want to see orders, "other" for anything else.
status: "open" (not sent yet), "shipped", "returned", or "any" if they do not say.
days: how many days to look back, or 0 if they do not say.
product: the product in their own words, or "" if they name none.`;

const REPLY = {
  type: "object",
  properties: {
    intent: { enum: ["search", "other"] },
    status: { enum: ["any", ...STATUSES] },
    days: { type: "integer" },
    product: { type: "string" },
  },
  required: ["intent", "status", "days", "product"],
  additionalProperties: false,
};

async function ask(request: string): Promise<Record<string, unknown>> {
  const session = await LanguageModel.create({ initialPrompts: [{ role: "system", content: SYSTEM }] });
  try {
    return JSON.parse(await session.prompt(request, { responseConstraint: REPLY }));
  } finally {
    session.destroy();
  }
}

/** The tool's arguments for a request, or null, for which the page shows its ordinary search form. */
export async function searchArguments(request: string): Promise<Filter | null> {
  // In any other state, create() would fail or start a download that the shopper did not ask for.
  const ready = "LanguageModel" in self && (await LanguageModel.availability()) === "available";
  if (!ready) return filterByKeywords(request);
  try {
    return filterOf(await ask(request), request);
  } catch {
    return filterByKeywords(request);
  }
}

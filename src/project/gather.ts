import { parse } from "node:path";
import { distance } from "fastest-levenshtein";
import { LIMITS } from "../core/limits.ts";
import { InputError } from "../core/problem.ts";
import { type Problems, Site } from "./site.ts";
import { isRecord, type Source } from "./source.ts";
import { marksPrivate, nameOf } from "./written.ts";

/** Where a feature and its cases are written, across all files. */
export interface Gathered {
  name: string;
  definition?: Site;
  /** Whether all its cases are private, wherever they are written. */
  private: boolean;
  cases: Site[];
}

/** A mapping with no other keys only adds cases to its feature, and so may stand beside the one that defines it. */
const ADDS_CASES = new Set(["$schema", "feature", "cases", "private"]);

function isFeature(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && ("cases" in value || !("input" in value || "id" in value));
}

function named({ value }: Site): string | undefined {
  const name = isRecord(value) ? value.feature : undefined;
  return typeof name === "string" || typeof name === "number" ? nameOf(name) : undefined;
}

const stemOf = ({ source }: Site): string => nameOf(parse(source.path).name);
const defines = ({ value }: Site): boolean => Object.keys(value as object).some((key) => !ADDS_CASES.has(key));

/** The features and the loose cases at the top of a file. */
export function entriesOf(source: Source, problems: Problems): { features: Site[]; cases: Site[] } {
  const entries = new Site(source, problems).items.map((site) => site.privateIf(marksPrivate(site.value)));
  const holdsCases = ({ value, path }: Site): boolean =>
    isFeature(value) && (path.length === 0 || "cases" in value || "must" in value);
  return { features: entries.filter(holdsCases), cases: entries.filter((site) => !holdsCases(site)) };
}

function nearName(name: string, known: Iterable<string>): string | undefined {
  const digitless = (one: string): string => one.replace(/\d/g, "");
  return [...known].find(
    (one) => distance(name, one) <= Math.min(2, one.length / 5) && digitless(one) !== digitless(name),
  );
}

export function gather(sources: Source[], problems: Problems): Gathered[] {
  const entries = sources.map((source) => entriesOf(source, problems));
  const definitions = new Map<string, Site>();
  // More cases in a private folder say nothing about their feature, which must be the same on a machine without them.
  const speaks = (site: Site): boolean => defines(site) || !site.source.private;
  const heads = entries.flatMap(({ features }) => features).filter(speaks);
  for (const site of [...heads.filter(defines), ...heads.filter((head) => !defines(head))]) {
    const name = named(site) ?? stemOf(site);
    const first = definitions.get(name);
    if (first && defines(site)) {
      const { file } = first.place;
      site.report(
        `The feature "${name}" is defined in ${file} too. Here, keep only "feature" and "cases", or rename it.`,
      );
    } else if (!first && (defines(site) || named(site))) definitions.set(name, site);
  }

  // summarize.csv belongs with summarize.yaml, whatever that calls its feature.
  const spellings = new Map<string, string>();
  for (const [name, site] of definitions) if (site.path.length === 0) spellings.set(stemOf(site).toLowerCase(), name);
  for (const name of definitions.keys()) spellings.set(name.toLowerCase(), name);

  const gathered = new Map<string, Gathered>();
  let total = 0;

  function featureNamed(written: string, site: Site): Gathered {
    const name = definitions.has(written) ? written : (spellings.get(written.toLowerCase()) ?? written);
    const known = gathered.get(name);
    if (known) return known;
    const feature: Gathered = { name, definition: definitions.get(name), private: false, cases: [] };
    const near = !feature.definition && nearName(name, definitions.keys());
    if (near)
      site.at("feature").report(`No file defines the feature "${name}". Did you mean "${near}"? If not, define it.`);
    if (!/^[^/]+$/.test(name)) site.at("feature").report("A feature's name cannot be empty or have a slash in it.");
    gathered.set(name, feature);
    return feature;
  }

  function add(site: Site, otherwise: string): void {
    if (++total > LIMITS.cases) {
      throw new InputError({
        ...site.place,
        message: `The golden set has more than the limit of ${LIMITS.cases} cases.`,
      });
    }
    featureNamed(named(site) ?? otherwise, site).cases.push(site.privateIf(marksPrivate(site.value)));
  }

  for (const { features, cases } of entries) {
    for (const site of features) {
      const name = named(site) ?? stemOf(site);
      if (speaks(site)) {
        const feature = featureNamed(name, site);
        feature.definition ??= site;
        feature.private ||= site.isPrivate;
      }
      for (const one of site.at("cases").items) add(one, name);
    }
    for (const site of cases) add(site, stemOf(site));
  }
  return [...gathered.values()];
}

import type { Json, JsonObject } from "../../core/json.ts";
import { LIMITS } from "../../core/limits.ts";
import { InputError } from "../../core/problem.ts";
import type { Site } from "../site.ts";
import { isRecord } from "../source.ts";
import { placeholdersOf } from "../template.ts";
import { translateAssertion } from "./assertions.ts";
import { followed, noteOthers, resolved } from "./read.ts";

/** One of promptfoo's tests, with what it takes from `defaultTest`. */
export interface Test {
  site: Site;
  name?: string;
  slices: string[];
  vars: JsonObject;
  /** The vars that its assertions read, which may be the answer. */
  asserted: string[];
  assertions: Json[];
  mock?: Json[];
}

const keysAt = ({ value }: Site): string[] => Object.keys(isRecord(value) ? value : {});

/** A list of texts stands for one test with each of them. */
function varSets(layers: Site[]): JsonObject[] {
  const sites = layers.flatMap((layer) => {
    const vars =
      followed(layer.at("vars")) ??
      layer.at("vars").report("These vars are left out: their file cannot be read as data.");
    return vars ? keysAt(vars).map((key) => [key, vars.at(key)] as const) : [];
  });
  let sets: JsonObject[] = [{}];
  for (const [key, site] of new Map(sites)) {
    const isChoice = Array.isArray(site.value) && typeof site.value[0] === "string";
    const values = (isChoice ? site.items : [site]).map((one) => {
      const value = resolved(one);
      if (value === undefined)
        one.report(`The var "${key}" keeps the name of its file, which cannot be read as text or data.`);
      if (typeof value === "string" && value.includes("{{"))
        one.report(`The var "${key}" has a template in it, which is not filled in.`);
      return value ?? (one.value as Json);
    });
    if (sets.length * values.length > LIMITS.cases) {
      throw new InputError({
        ...site.place,
        message: `These lists make more than the limit of ${LIMITS.cases} cases.`,
      });
    }
    sets = sets.flatMap((set) => values.map((value) => ({ ...set, [key]: value })));
  }
  return sets;
}

function slicesOf(metadata: Site): string[] {
  return keysAt(metadata).flatMap((key) =>
    metadata.at(key).items.flatMap((site) => {
      const text = String(site.value).trim();
      if (typeof site.value !== "object" && text && text.length <= 60)
        return /^(category|tags?)$/.test(key) ? text : `${key}=${text}`;
      return site.report(`The metadata "${key}" is left out: it is not a short name.`) ?? [];
    }),
  );
}

/** The tests at a site: in place, or in the files that it names. */
export function testsAt(list: Site, defaults: Site[], isNamed = false): Test[] {
  return list.items.flatMap((site) => {
    if (typeof site.value === "string" && !isNamed) {
      const file = followed(site);
      if (file) return testsAt(file, defaults, true);
    }
    if (!isRecord(site.value) || "path" in site.value) {
      return site.report("These tests are left out: they are not in a YAML, JSON or CSV file that can be found.") ?? [];
    }
    const layers = [...defaults, site];
    for (const layer of layers)
      noteOthers(layer, ["description", "vars", "assert", "metadata", "providerOutput"], "a test");
    const { description, providerOutput } = site.value;
    const written = layers.flatMap((layer) => layer.at("assert").items);
    return varSets(layers).map((vars) => ({
      site,
      name: description ? String(description) : undefined,
      slices: layers.flatMap((layer) => slicesOf(layer.at("metadata"))),
      vars,
      asserted: written.flatMap(({ value }) => placeholdersOf(JSON.stringify(value))),
      assertions: written.flatMap((one) => translateAssertion(one, vars)),
      mock: providerOutput === undefined ? undefined : [providerOutput as Json],
    }));
  });
}

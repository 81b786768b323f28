import type { Case } from "../core/feature.ts";
import { hash } from "../core/hash.ts";
import type { Json } from "../core/json.ts";
import { type Assertions, assertionsOf, compiled, type Scope } from "./assertions.ts";
import type { Attachments } from "./attachments.ts";
import type { CaseDefinition, FeatureDefinition } from "./schema.ts";
import { SETUP_KEYS, type Setup, setupOf } from "./setup.ts";
import { subjectOf } from "./subject.ts";
import { listOf, nameOf, type Written } from "./written.ts";

/** What a case inherits. */
export interface Parent extends Assertions, Scope {
  name: string;
  written?: Written<FeatureDefinition>;
  files: Attachments;
}

/** Beside one of these, `expected` is a model answer. Beside a word limit, it would otherwise go unchecked. */
const SAYS_THE_ANSWER = /^(equals|contains|matches|starts_with|ends_with|occurs|range|json_path|any$|all$)/;

/** The same for the same input wherever its row moves, and whatever becomes of its assertions or its feature. */
function defaultId(value: CaseDefinition): string {
  const own = [...SETUP_KEYS, "state" as const]
    .filter((key) => value[key] !== undefined)
    .map((key) => [key, value[key]]);
  return hash([value.input, ...own]).slice(0, 10);
}

function originsOf({ value, site }: Written<CaseDefinition>): string[] {
  return listOf(value.allow_origins).flatMap((origin, index) => {
    if (URL.canParse(origin) && new URL(origin).origin !== "null") return new URL(origin).origin;
    site.at("allow_origins", index).report(`${site.quote(origin)} is not an origin. Write it as https://example.com.`);
    return [];
  });
}

/** Reports what is wrong with a case, and gives it with its set-up unless that leaves too little of it. */
export function buildCase(own: Written<CaseDefinition>, parent: Parent): { built: Case; setup: Setup } | undefined {
  const { value, site } = own;
  const layers = parent.written ? [parent.written, own] : [own];
  const inherited = { ...parent.written?.value, ...value };
  const mine = assertionsOf(own, parent);
  const assertions = [...parent.assertions, ...mine.assertions];
  const rubrics = [...parent.rubrics, ...mine.rubrics];
  const hasOwnWay =
    mine.rubrics.length > 0 ||
    mine.assertions.some(({ check }) => SAYS_THE_ANSWER.test(check)) ||
    assertions.some(({ check }) => check === "check");
  if (value.expected !== undefined && !hasOwnWay) assertions.push(...compiled("equals", site.at("expected")));
  if (layers.some(({ sound }) => !sound)) return undefined;

  const setup = setupOf(own, parent.written);
  const { image, audio, code, app } = setup.values;
  if (value.input == null && !(image || audio || code || app || value.prompt)) {
    return site.at("input").report('This case has no "input". Give it one or, if it is no case, remove it.');
  }
  const input = value.input ?? (code || app ? null : "");
  const subject = subjectOf(setup, input, site, parent.files);
  if (!subject) return undefined;
  const allowOrigins = layers.flatMap(originsOf);
  const built: Case = {
    feature: parent.name,
    id: value.id === undefined ? defaultId(value) : nameOf(value.id),
    name: value.name === undefined ? undefined : String(value.name),
    rule: value.rule,
    slices: [
      ...new Set(
        layers.flatMap((layer) => [...listOf(layer.value.slices), ...listOf(layer.value.category)]).map(nameOf),
      ),
    ],
    input,
    expected: value.expected,
    subject,
    state: inherited.state ?? "available",
    allowOrigins: site.isPrivate ? [] : allowOrigins,
    assertions,
    rubrics,
    good: listOf<Json>(value.good),
    bad: listOf<Json>(value.bad),
    mock: listOf<Json>(inherited.mock),
    private: site.isPrivate,
    provenance: inherited.provenance,
    place: site.place,
  };
  return { built, setup };
}

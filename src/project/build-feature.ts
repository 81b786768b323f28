import { type Baseline, type Case, CLAUSE_KINDS, type Feature } from "../core/feature.ts";
import { hash } from "../core/hash.ts";
import { InputError } from "../core/problem.ts";
import { assertionsOf } from "./assertions.ts";
import { type Attachments, moduleExport } from "./attachments.ts";
import { buildCase, type Parent } from "./build-case.ts";
import type { Gathered } from "./gather.ts";
import { caseSchema, type FeatureDefinition, featureSchema } from "./schema.ts";
import { SETUP_KEYS, type Setup } from "./setup.ts";
import type { Site } from "./site.ts";
import { checkTemplate } from "./template.ts";
import { listOf, readWritten, type Written } from "./written.ts";

/** A long prompt is copied into every case. */
const MOST_PROMPT_MB = 256;

function baselineOf({ value: { baseline }, site }: Written<FeatureDefinition>): Baseline | undefined {
  if (typeof baseline !== "object") return baseline && { kind: baseline };
  if (baseline.template !== undefined) return { kind: "template", template: baseline.template };
  if (baseline.code === undefined) return { kind: "constant", value: baseline.constant ?? null };
  const code = moduleExport(baseline.code, site.at("baseline", "code"));
  return code && { kind: "code", code };
}

/** Of a case's set-up, what is not just another input. */
function promptAndOptions({ kind, values, layers }: Setup, { subject }: Case): string {
  const { code, app, options, summaryType, prompt, system } = values;
  const { turns, call_options } = (layers.length > 1 && layers[0]?.value) || {};
  const schema = subject.kind === "api" ? subject.request.callOptions.responseConstraint : undefined;
  return hash([kind, code, app, options, summaryType, prompt, system, turns, call_options, schema]);
}

export function parentOf(
  name: string,
  definition: Site | undefined,
  rubricNames: string[],
  files: Attachments,
): Parent {
  const written = definition && readWritten(featureSchema, definition);
  const clauses = CLAUSE_KINDS.flatMap((kind) => listOf(written?.value[kind]).map((text) => ({ kind, text })));
  const scope = { clauses, rubricNames };
  return {
    name,
    written,
    files,
    ...scope,
    ...(written ? assertionsOf(written, scope) : { assertions: [], rubrics: [] }),
  };
}

export function buildFeature(
  { name, definition, cases: sites, private: isPrivate }: Gathered,
  rubricNames: string[],
  files: Attachments,
): Feature {
  const top = (definition ?? sites[0]) as Site;
  const start = top.problems.reports;
  const parent = parentOf(name, definition?.privateIf(isPrivate), rubricNames, files);
  const parentIsSound = top.problems.reports === start;
  const baseline = parent.written && baselineOf(parent.written);
  if (sites.length === 0 && parentIsSound) top.report(`The feature "${name}" has no cases. List them under "cases".`);

  const cases: Case[] = [];
  const setups = { public: new Set<string>(), private: new Set<string>() };
  let [inherited, characters]: [string | undefined, number] = [undefined, 0];
  const taken = new Map<string, { first: Site; times: number }>();
  for (const listed of sites) {
    const site = listed.privateIf(isPrivate);
    const before = site.problems.reports;
    const own = readWritten(caseSchema, site);
    const { built, setup } = buildCase(own, parent) ?? {};
    const id = built?.id ?? (own.value.id === undefined ? undefined : String(own.value.id));
    const twin = id === undefined ? undefined : taken.get(id);
    if (id !== undefined && !twin) taken.set(id, { first: site, times: 1 });
    if (twin && own.value.id !== undefined) {
      const { file, line } = twin.first.place;
      site.at("id").report(`The id "${id}" is taken by the case at ${file}:${line}. Give each case its own.`);
    } else if (twin && built) built.id += `-${++twin.times}`;
    if (!built || !setup) continue;
    if (built.assertions.length + built.rubrics.length === 0 && parentIsSound && site.problems.reports === before) {
      site.report('This case has nothing to assert. Give it "expected" or "assertions".');
    }
    if (baseline?.kind === "template") checkTemplate(baseline.template, built.input, site.at("input"));
    const inheritsAll = SETUP_KEYS.every((key) => own.value[key] === undefined);
    if (inheritsAll) inherited ??= promptAndOptions(setup, built);
    setups[built.private ? "private" : "public"].add((inheritsAll && inherited) || promptAndOptions(setup, built));
    const sent = built.subject.kind === "api" && built.subject.request.input;
    characters += typeof sent === "string" ? sent.length : 0;
    if (characters > MOST_PROMPT_MB * 2 ** 20) {
      throw new InputError({
        ...site.place,
        message: `With its prompt filled in for each case, "${name}" is over the limit of ${MOST_PROMPT_MB} MB.`,
      });
    }
    cases.push(built);
  }
  // Private cases are on some machines only, and the hash must be the same on all.
  const setup = hash([...(setups.public.size > 0 ? setups.public : setups.private)].sort());
  return { name, clauses: parent.clauses, baseline, setup, cases, place: top.place };
}

import { compileAssertion } from "../checks/compile.ts";
import { type CheckFunction, functionAssertion } from "../checks/function.ts";
import { CHECK_NAMES, checkNamed } from "../checks/registry.ts";
import type { Assertion, RubricUse } from "../core/assertion.ts";
import type { Clause } from "../core/feature.ts";
import { suggest } from "../core/suggest.ts";
import type { Site } from "./site.ts";
import { isRecord } from "./source.ts";
import type { Written } from "./written.ts";

export interface Assertions {
  assertions: Assertion[];
  rubrics: RubricUse[];
}

/** The names that an assertion may use. */
export interface Scope {
  clauses: Clause[];
  rubricNames: string[];
}

const OWN_KEYS = ["check", "rubric", "sentence"];

/** The check `name` with the argument that is written at `site`. */
export function compiled(name: string, site: Site, clause?: string): Assertion[] {
  const { assertion, problems = [] } = compileAssertion(name, site.value, clause);
  for (const { path, message } of problems) {
    // A check's own words may quote its argument.
    const example = `Bad argument for "${name}". Example: ${name}: ${JSON.stringify(checkNamed(name)?.example)}`;
    site.at(...path).report(site.isPrivate ? example : message);
  }
  return assertion ? [assertion] : [];
}

function clauseAt(site: Site, { clauses }: Scope): string | undefined {
  const { value } = site;
  if (value === undefined || value === null) return undefined;
  const loosely = (text: unknown): string => String(text).trim().normalize().toLowerCase().replace(/\.$/, "");
  const clause =
    clauses.find(({ text }) => text === value) ?? clauses.find(({ text }) => loosely(text) === loosely(value));
  if (clause) return clause.text;
  const texts = clauses.map(({ text }) => text);
  const hint = site.isPrivate ? "" : ` ${suggest(String(value), texts)}`;
  return site.report(
    `Unknown clause ${site.quote(String(value))}. It must be a line of must, must_not, may or abstain_when.${hint}`,
  );
}

/** The assertions of a feature or a case: those in its list, and the checks that stand as its keys. */
export function assertionsOf({ value, site }: Written<object>, scope: Scope): Assertions {
  const found: Assertions = { assertions: [], rubrics: [] };

  function add(key: string, at: Site, clause?: string): void {
    if (key === "rubric" || key === "sentence") {
      for (const one of at.value == null ? [at] : at.items) addRubric(one, key === "sentence", clause);
    } else if (key === "check") {
      if (typeof at.value === "function") found.assertions.push(functionAssertion(at.value as CheckFunction, clause));
      else at.report('"check" must be a function, which only a TypeScript or JavaScript file can hold.');
    } else if (checkNamed(key)) found.assertions.push(...compiled(key, at, clause));
    else at.report(`Unknown check ${at.quote(key)}. ${suggest(key, [...CHECK_NAMES, ...OWN_KEYS, "clause"])}`);
  }

  function addRubric(at: Site, sentence: boolean, clause?: string): void {
    const rubric = typeof at.value === "string" ? at.value.trim() : "";
    if (!rubric)
      at.report(sentence ? "An assertion is a check with its argument, or a sentence." : '"rubric" must be a name.');
    else if (sentence || scope.rubricNames.includes(rubric)) found.rubrics.push({ rubric, sentence, clause });
    else at.report(`Unknown rubric ${at.quote(rubric)}. ${suggest(rubric, scope.rubricNames)}`);
  }

  function addListed(at: Site): void {
    const item = at.value;
    if (isRecord(item)) {
      const keys = Object.keys(item).filter((key) => key !== "clause" && item[key] !== undefined);
      const clause = clauseAt(at.at("clause"), scope);
      if (keys.length === 0) at.report("This assertion has no check. Is it indented like the line above it?");
      for (const key of keys) add(key, at.at(key), clause);
      return;
    }
    // Taken for a sentence, a check that lacks its argument or the space after its colon would never be applied.
    const [, name = "", rest] = (typeof item === "string" && /^\s*(\w+)\s*(:|=|$)/.exec(item)) || [];
    const check = checkNamed(name);
    const bare = check && !rest && compileAssertion(name, true).assertion;
    if (check?.example === true && bare) found.assertions.push(bare);
    else if (check)
      at.report(`A check is written as ${name}: ${JSON.stringify(check.example)}, with no quotes around it all.`);
    else add(typeof item === "function" ? "check" : "sentence", at);
  }

  for (const key of Object.keys(value)) {
    if (key === "assertions") site.at(key).items.forEach(addListed);
    else if (OWN_KEYS.includes(key) || checkNamed(key)) add(key, site.at(key));
  }
  return found;
}

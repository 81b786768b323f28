import { type Case, keyOf } from "../core/feature.ts";
import { hash } from "../core/hash.ts";
import type { Json, JsonObject } from "../core/json.ts";
import { InputError } from "../core/problem.ts";
import { suggest } from "../core/suggest.ts";
import { writeCase } from "./edit/write-case.ts";
import { assertionsFrom } from "./formats/cells.ts";
import { loadProject } from "./load-project.ts";
import { isRecord } from "./source.ts";

/** A reported bug. Each of `assert` is a line such as "contains: never", or a sentence. */
export interface Bug {
  feature?: string;
  input: string;
  bad: string;
  good?: string;
  expected?: string;
  assert: string[];
  slice: string[];
  id?: string;
  rule?: string;
  private?: boolean;
}

export interface Added {
  added: Case;
  /** The checks that reject the wrong output. */
  caughtBy: string[];
}

/** A command line has only text, so it is read as JSON where the feature's other cases hold JSON. */
function like(text: string, others: (Json | undefined)[]): Json {
  if (!others.some((other) => isRecord(other) || Array.isArray(other))) return text;
  try {
    const value = JSON.parse(text);
    return typeof value === "object" ? value : text;
  } catch {
    return text;
  }
}

async function rejecting({ assertions, input, expected }: Case, output: Json): Promise<string[]> {
  const verdicts = await Promise.all(assertions.map((one) => one.run({ output, input, expected, blocked: [] })));
  return assertions.filter((_, index) => !verdicts[index]?.pass).map(({ check }) => check);
}

/** Makes a bug a case. The file is left as it was unless the case loads and can tell the wrong output from the right. */
export async function addCase(dir: string, bug: Bug, profile?: string): Promise<Added> {
  const project = await loadProject(dir, { profile });
  const names = project.features.map(({ name }) => name);
  const feature = project.features.find(({ name }) => name === (bug.feature ?? (names.length === 1 && names[0])));
  if (!feature) {
    throw new InputError(
      bug.feature
        ? `Unknown feature "${bug.feature}". ${suggest(bug.feature, names)}`
        : `Name the feature: ${names.join(", ")}.`,
    );
  }
  const input = like(
    bug.input,
    feature.cases.map((one) => one.input),
  );
  const outputs = feature.cases.flatMap((one) => [one.expected, ...one.good, ...one.bad]);
  const [bad = "", good, expected] = [bug.bad, bug.good, bug.expected].map((text) => text && like(text, outputs));
  const id = bug.id?.trim().normalize() || `bug-${hash([input, bad]).slice(0, 6)}`;
  const twin = feature.cases.find((one) => one.id === id);
  if (twin) throw new InputError({ ...twin.place, message: `The case "${keyOf(twin)}" is there already.` });

  const stated = bug.assert.flatMap((line) => assertionsFrom("assertions", line.trim()) ?? []);
  // With nothing else said, all that is known is that this very output is wrong.
  const assertions = stated.length > 0 || expected !== undefined ? stated : [{ not: { equals: bad } }];
  const written = {
    id,
    rule: bug.rule,
    private: bug.private || feature.cases.every((one) => one.private) || undefined,
    slices: ["bug", ...bug.slice],
    input,
    expected,
    assertions: assertions.length > 0 ? assertions : undefined,
    good: good === undefined ? undefined : [good],
    bad: [bad],
    provenance: "bug report",
  };
  const undo = writeCase(project, feature, JSON.parse(JSON.stringify(written)) as JsonObject);
  try {
    const { features } = await loadProject(dir, { profile });
    const added = features
      .flatMap(({ cases }) => cases)
      .find((one) => one.id === id && one.feature === feature.name) as Case;
    const caughtBy = await rejecting(added, bad);
    if (caughtBy.length === 0 && !stated.some((one) => !isRecord(one) || "rubric" in one)) {
      throw new InputError("Every check accepts the wrong output. Give an --assert that it breaks.");
    }
    const [overstrict] = good === undefined ? [] : await rejecting(added, good);
    if (overstrict) throw new InputError(`The check "${overstrict}" rejects the output given as --good.`);
    return { added, caughtBy };
  } catch (error) {
    undo();
    if (!(error instanceof InputError)) throw error;
    // Their places were in lines that are gone again.
    throw new InputError([
      ...error.problems.map(({ message }) => ({ message })),
      { message: "The case was not added." },
    ]);
  }
}

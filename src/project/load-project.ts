import { resolve } from "node:path";
import type { Case } from "../core/feature.ts";
import type { Profile } from "../core/profile.ts";
import type { Project } from "../core/project.ts";
import { Attachments } from "./attachments.ts";
import { buildFeature } from "./build-feature.ts";
import { gather } from "./gather.ts";
import { goldenFiles, privateFolders } from "./golden-files.ts";
import { loadGates } from "./load-gates.ts";
import { readProfile } from "./load-profile.ts";
import { readGolden } from "./read-golden.ts";
import { rubricNamesIn } from "./rubric-names.ts";
import { Problems } from "./site.ts";

export { loadProfile } from "./load-profile.ts";

/** A gate on "warning" would leave out the rows that a spreadsheet turned into "Warning". */
function checkSpellings(cases: Case[], problems: Problems): void {
  const first = new Map<string, string>();
  for (const { slices, place } of cases) {
    for (const slice of slices) {
      const other = first.get(slice.toLowerCase()) ?? slice;
      first.set(slice.toLowerCase(), other);
      if (other !== slice)
        problems.add({ ...place, message: `The slice "${slice}" is "${other}" elsewhere. Spell it one way.` });
    }
  }
}

/** Reads a user's folders afresh. All that is wrong with them is thrown in one `InputError`. */
export async function loadProject(folder: string, options: { profile?: string } = {}): Promise<Project> {
  const dir = resolve(folder);
  const problems = new Problems();
  const attachments = new Attachments(dir);
  const { profile, path } = (await problems.attempt(() => readProfile(dir, options.profile))) ?? {};
  const afterProfile = problems.reports;
  const files = (await problems.attempt(() => goldenFiles(dir, privateFolders(dir, profile)))) ?? [];
  const { sources, imports } = await readGolden(dir, files, problems);
  const allRead = problems.reports === afterProfile;
  const rubricNames = rubricNamesIn(dir);
  const features = ((await problems.attempt(() => gather(sources, problems))) ?? [])
    // The file that could not be read may be the one that defines these cases' feature, or makes it private.
    .filter(({ definition, cases }) => allRead || (definition && cases.length > 0))
    .map((gathered) => buildFeature(gathered, rubricNames, attachments));
  if (features.length === 0 && problems.reports === afterProfile) {
    problems.add({ file: "golden", message: 'There are no cases here. "nano-evals init" writes some to start from.' });
  }
  const all = features.flatMap((feature) => feature.cases);
  checkSpellings(all, problems);
  const cases = problems.reports === 0 ? all : undefined;
  const {
    gates = [],
    errorBudget = 0,
    path: gatesPath,
  } = (await problems.attempt(() => loadGates(dir, cases, problems))) ?? {};
  problems.throwIfAny();
  const read = [path, gatesPath, ...files.map((file) => file.path), ...imports, ...attachments.paths];
  return {
    dir,
    features,
    gates,
    errorBudget,
    profile: profile as Profile,
    files: [...new Set(read.filter((one) => one !== undefined))],
  };
}

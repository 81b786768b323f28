import { InputError } from "../core/problem.ts";
import { count, printable } from "../core/text.ts";
import { stillNeeded } from "../judge/labels/choose.ts";
import { pullLabels } from "../judge/labels/pull.ts";
import { distinct } from "../judge/labels/split.ts";
import { type Row, table } from "../report/layout.ts";
import { loadJudgeProject } from "../runner/judge-files.ts";
import { DOWNLOADS_FOLDER } from "../runner/judge-folders.ts";
import { stateFolder } from "../store/find-run.ts";
import { namedRubrics } from "./judge-validate.ts";

export async function pullCommand(names: string[], dir: string): Promise<void> {
  for (const { name, descriptor } of namedRubrics(await loadJudgeProject(dir), names)) {
    if (!descriptor && names.length > 0) throw new InputError(`There is no descriptor labels/public/${name}.yaml.`);
    if (!descriptor) continue;
    const labels = count((await pullLabels(descriptor, stateFolder(dir, DOWNLOADS_FOLDER))).length, "label");
    console.log(printable(`${name}: ${labels} of ${descriptor.name}, by ${descriptor.credit} (${descriptor.licence})`));
  }
}

export async function countCommand(dir: string): Promise<void> {
  const { rubrics } = await loadJudgeProject(dir);
  const rows = [...rubrics.values()].map(({ name, own, modelLabelled, descriptor }): Row => {
    const labels = distinct(own);
    const passes = labels.filter(({ pass }) => pass).length;
    const needed = stillNeeded(own);
    const counts = [passes, labels.length - passes, needed.pass, needed.fail, modelLabelled];
    return [name, ...counts.map(String), descriptor ? "yes" : "no"];
  });
  console.log(
    table(["Own labels", "PASS", "FAIL", "needs PASS", "needs FAIL", "by a model", "public"], rows).join("\n"),
  );
}

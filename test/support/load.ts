import { loadProject } from "../../src/project/load-project.ts";
import { project } from "./project.ts";

type Files = Record<string, unknown>;

export const load = (files: Files, profile?: string) => loadProject(project(files).dir, { profile });
export const casesOf = async (files: Files) => (await load(files)).features.flatMap(({ cases }) => cases);
export const requestOf = ({ subject }) => subject.request;

/** The message with which a project is refused. */
export async function refusal(files: Files, profile?: string): Promise<string> {
  const error = await load(files, profile).then(
    () => new Error("The project was not refused."),
    (thrown) => thrown,
  );
  if (error.name !== "InputError") throw error;
  return error.message;
}

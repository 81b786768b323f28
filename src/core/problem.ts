/** Where something is written. `file` is relative to the project, with forward slashes. */
export interface Place {
  file: string;
  line?: number;
  column?: number;
}

/** Something wrong with a user's input. The message gives the cause and the fix. */
export interface Problem extends Partial<Place> {
  message: string;
}

export function describeProblem({ file, line, column, message }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  return place ? `${place}  ${message}` : message;
}

/** Bad input: exit code 2. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problems: Problem[];

  constructor(problems: Problem[] | Problem | string) {
    const list = typeof problems === "string" ? [{ message: problems }] : [problems].flat();
    super(list.map(describeProblem).join("\n"));
    this.problems = list;
  }
}

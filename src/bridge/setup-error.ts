/** Why a browser or its model cannot be started, and what the user can do about it. */
export class SetupError extends Error {
  override readonly name = "SetupError";
  readonly trouble: string;
  readonly fix: string;

  constructor(trouble: string, fix: string) {
    super(`${trouble} ${fix}`);
    this.trouble = trouble;
    this.fix = fix;
  }
}

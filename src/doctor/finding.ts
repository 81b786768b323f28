/** One thing that the doctor looked at. A `problem` keeps a run from working; a `note` may not. */
export interface Finding {
  subject: string;
  status: "ok" | "note" | "problem";
  detail: string;
  fix?: string;
}

/** What the doctor needs from whoever called it. */
export interface Clinic {
  report(finding: Finding): void;
  /** Set with `--fix`. Asks whether a download may start. */
  allows?(question: string): Promise<boolean>;
  progress(what: string, share: number | undefined): void;
}

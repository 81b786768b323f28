/** The variable that gives evalite's workers the runner's address, with a token in its path. */
export const RUNNER_URL = "NANO_EVALS_RUNNER_URL";

/** A case as the dashboard shows it. Every string is HTML in which a user's or a model's text is escaped. */
export interface Row {
  columns: { label: string; value: string }[];
  /** Null when nothing was scored. */
  rate: number | null;
  /** Every trial's output and reasons. */
  trials: string;
}

export interface Suite {
  name: string;
  /** A row that needs no model comes with the list. Any other is asked for at `path`. */
  rows: { id: string; path: string; row?: Row }[];
}

/** Ship, don't ship, or don't know. */
export type Status = "passed" | "failed" | "inconclusive";

export const EXIT_CODES = { passed: 0, failed: 1, badInput: 2, inconclusive: 3 } as const;

const MB = 1024 * 1024;

/** Input past one of these is refused. */
export const LIMITS = {
  fileBytes: 64 * MB,
  cases: 50_000,
  repeats: 1000,
  trials: 1_000_000,
  outputCharacters: 200_000,
  callsPerTrial: 1000,
  nesting: 64,
  yamlAliases: 100_000,
  checkMs: 2000,
} as const;

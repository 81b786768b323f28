export interface Sensitive {
  kind: string;
  /** Global, and linear in the length of the text. */
  pattern: RegExp;
  /** Rejects a match that only looks like one. */
  confirm?(match: string): boolean;
}

/** What redaction removes and what the checks for secrets and personal data look for. */
export const SENSITIVE: Sensitive[] = [
  { kind: "e-mail address", pattern: /[\p{L}\p{N}._%+-]{1,64}@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63}){1,8}/gu },
];

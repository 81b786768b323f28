export interface Sensitive {
  kind: "key" | "e-mail address" | "card number" | "phone number";
  /** Global, and linear in the length of the text. */
  pattern: RegExp;
  /** A quick test that most texts fail, which spares them the pattern. */
  sign?: RegExp;
  /** Rejects a match that only looks like one. */
  confirm?(match: string): boolean;
}

const { raw } = String;

/** Japanese text often has full-width digits, so here `\d` stands for both widths. */
function anyOf(flags: string, ...forms: string[]): RegExp {
  return new RegExp(forms.join("|").replaceAll(raw`\d`, "[0-9０-９]"), flags);
}

function digitsOf(match: string): number[] {
  return [...match.normalize("NFKC").replace(/\D/g, "")].map(Number);
}

function passesLuhn(digits: number[]): boolean {
  const weighted = digits.toReversed().map((digit, place) => (place % 2 ? digit * 2 - (digit > 4 ? 9 : 0) : digit));
  return weighted.reduce((sum, digit) => sum + digit, 0) % 10 === 0;
}

const GAP = raw`[ \u00a0\u2010-\u2013－ー-]`;
/** Not the middle of a longer number, a version or an identifier. */
const START = raw`(?<![\w０-９]|\d[.,-])`;
const END = raw`(?![\w０-９]|[.,-]\d)`;
const CARD_START = raw`(?<![A-Za-z0-9０-９]|\d\.)(?=[3-6３-６]|2[2-7])`;
const SEVEN_DIGITS = /[\d０-９](?:[^\d０-９a-z]{0,2}[\d０-９]){6}/;
const PHONE_CUE = raw`(?:phone|\btel|telefon|teléfono|\bcall|mobile|\bcell|\bfax|電話)[^0-9０-９\n]{0,16}`;
const ADDRESS_LETTER = raw`\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}\p{N}`;
const SECRET_NAME = "(?:api[ _-]?key|access[ _-]?key|secret(?:[ _-]?key)?|token|password|passwd)";

function isPhoneNumber(match: string): boolean {
  const { length } = digitsOf(match);
  const date = /^(?:\d\d?([./-])\d\d?\1(?:19|20)\d\d|(?:19|20)\d\d-\d\d-\d\d)\b/.test(match);
  const amount = /^\+?\d+\.\d+$|^\+?\d{1,3}(?:[ .]\d{3})*[ .]000$/.test(match) && !/^\+\d{1,3}\.\d{9,}$/.test(match);
  const zipCode = /^\d{5}-\d{4}$/.test(match);
  return length >= (match.startsWith("0") ? 9 : 7) && length <= 15 && !date && !amount && !zipCode;
}

/** What redaction removes and what the checks for secrets and personal data look for. Earlier kinds go first. */
const SENSITIVE: Sensitive[] = [
  {
    kind: "key",
    pattern: anyOf(
      "g",
      raw`-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:[^-]|-(?!----))*(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?`,
      raw`(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`,
      raw`\b(?:AKIA|ASIA)[A-Z0-9]{16}\b`,
      raw`\bAIza[\w-]{30,}`,
      raw`\b(?:gh[pousr]_|npm_|hf_|[sr]k_(?:live|test)_|whsec_)[A-Za-z0-9]{16,}`,
      raw`\b(?:github_pat_|glpat-|xox[abeprs]-|ya29\.)[\w-]{16,}`,
      raw`\bsk-(?=[\w-]{0,40}[0-9A-Z])[\w-]{16,}`,
    ),
  },
  {
    kind: "key",
    // These have no prefix of their own. The name is part of the match, so that it can be recognised when quoted.
    pattern: anyOf(
      "gi",
      raw`${SECRET_NAME}["']?(?: {0,3}[:=] {0,3}| is )["']?(?=[^\s"',;]{0,40}[0-9])(?=[^\s"',;]{0,40}[a-z])[^\s"',;]{8,}`,
      raw`\bBearer (?=[\w.~+/-]{0,40}[0-9])[\w.~+/-]{16,}=*`,
      raw`://[^\s:/@]{1,64}:[^\s/@]{1,128}@`,
    ),
  },
  {
    kind: "e-mail address",
    sign: /[@＠]/,
    // Japanese puts no space around an address, so a part of it is in one family of scripts or the other.
    pattern: anyOf(
      "gu",
      raw`(?:[${ADDRESS_LETTER}_][${ADDRESS_LETTER}._%+'-]{0,63}|\p{Lo}{1,16})[@＠](?:[\p{L}\p{N}-]{1,63}\.){1,8}[\p{sc=Latin}\p{sc=Cyrillic}]{2,24}`,
    ),
    confirm: (match) => !/@\dx\.(?:png|jpe?g|gif|webp|avif|svg)$/i.test(match),
  },
  {
    kind: "card number",
    sign: SEVEN_DIGITS,
    pattern: anyOf(
      "g",
      raw`${CARD_START}(?:\d{4}(?:${GAP}\d{4}){3}|\d{4}${GAP}\d{6}${GAP}\d{4,5}|\d{13,19})(?![A-Za-z0-9０-９])`,
    ),
    confirm: (match) => passesLuhn(digitsOf(match)),
  },
  {
    kind: "phone number",
    sign: SEVEN_DIGITS,
    pattern: anyOf(
      "gi",
      raw`${START}[+＋](?!0)\d(?:(?:${GAP}|[./()]){0,2}\d){7,14}(?!\d)`,
      raw`${START}(?:1(?:${GAP}|\.))?(?:\([2-9]\d\d\) ?|[2-9]\d\d(?:${GAP}|\.))\d{3}(?:${GAP}|\.)\d{4}${END}`,
      raw`${START}(?:\(0\d{1,4}\) ?|[0０][1-9１-９]\d{0,3}(?:${GAP}|[./])?)\d(?:(?:${GAP}|\.)?\d){5,8}${END}`,
      raw`(?=\d)${START}(?<=${PHONE_CUE})\d(?:${GAP}?\d){6,11}${END}`,
    ),
    confirm: isPhoneNumber,
  },
];

export interface Found {
  kind: Sensitive["kind"];
  text: string;
}

export function replaceSensitive(text: string, replacement: (found: Found) => string): string {
  return SENSITIVE.reduce(
    (rest, { kind, pattern, sign, confirm }) =>
      sign?.test(rest) === false
        ? rest
        : rest.replace(pattern, (match) => (confirm?.(match) === false ? match : replacement({ kind, text: match }))),
    text,
  );
}

/** What is sensitive in a text, and the text with a space in place of each. */
export function findSensitive(text: string): { found: Found[]; rest: string } {
  const found: Found[] = [];
  const rest = replaceSensitive(text, (one) => {
    found.push(one);
    return " ";
  });
  return { found, rest };
}

import { findSensitive } from "../../core/sensitive.ts";
import { BULLET } from "../text/layout.ts";
import { calendar } from "./calendar.ts";
import { hint, type Mention, mention, type Rule, scan, words } from "./mention.ts";
import { JAPANESE_NUMERALS, NUMBER_WORDS, SCALES } from "./number-words.ts";
import { PLACEHOLDER, URL_PATTERN } from "./syntax.ts";

const SUFFIXES = new Map([
  ...SCALES,
  ...Object.entries({ k: 1e3, bn: 1e9, millionen: 1e6, millions: 1e6, millones: 1e6 }),
]);
const NUMBER = new RegExp(
  String.raw`((?<![^\s(:=])[-−]|\bminus )?(\d{1,3}(?: \d{3}){1,5}(?!\d)(?:,\d+)?|(?<![\w.])\.\d+|\d+(?:[.,]\d+)*)(?: ?(${[...SUFFIXES.keys()].join("|")})\b)?`,
  "gi",
);

/** "1,200" and "1 200" are 1200, "3,5" is 3.5, and "1.200" may be either 1200 or 1.2. */
function readingsOf(digits: string): string[] {
  const plain = digits.replaceAll(" ", "");
  const readings: string[] = [];
  if (/^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/.test(plain)) readings.push(plain.replaceAll(",", ""));
  else if (/^\d*[.,]?\d+$/.test(plain)) readings.push(plain.replace(",", "."));
  if (/^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/.test(plain)) readings.push(plain.replaceAll(".", "").replace(",", "."));
  return readings;
}

function number(text: string, [minus, digits = "", suffix = ""]: string[]): Mention[] | Mention {
  const scale = SUFFIXES.get(suffix.toLowerCase()) ?? 1;
  const values = readingsOf(digits).map((reading) =>
    // A double cannot tell long identifiers apart.
    reading.length > 15 ? reading : String(Number(((minus ? -scale : scale) * Number(reading)).toPrecision(15))),
  );
  if (values.length > 0) return mention(text, values);
  if (!/,|^\d\d?\.\d\d?\.\d{4}$/.test(digits)) return mention(text, [digits]);
  return digits
    .split(/[.,]/)
    .slice(0, 1000)
    .map((part) => mention(part, [String(Number(part))]));
}

/** "3 pm" is "15:00" and not "3 am"; "3:00" may be either. */
function time(text: string, hour: number, minutes = "00", half?: string): Mention {
  const hours = half ? [(hour % 12) + (/p|後/i.test(half) ? 12 : 0)] : hour < 12 ? [hour, hour + 12] : [hour];
  const needs = hours.map((one) => `${one}:${minutes.padStart(2, "0")}`);
  const bare = Number(minutes) === 0 ? [hour, ...hours].map(String) : [];
  return half ? mention(text, needs, bare) : mention(text, [...needs, ...bare.slice(0, 1)]);
}

function buildRules(): Rule[] {
  const { months, shortMonths } = calendar();
  const names = new Map([...months, ...shortMonths]);
  return [
    [URL_PATTERN, () => []],
    [PLACEHOLDER, (text) => (/^\[/.test(text) ? undefined : [])],
    [new RegExp(BULLET, "gm"), () => []],
    [/(?<![\d:.])(\d\d?)(?:[:.](\d\d))? ?([ap])\.?m\b/gi, (text, [h, m, half]) => time(text, Number(h), m, half)],
    [/(午前|午後)?(?<!\d)(\d\d?)時(?!間)(?:(\d\d?)分)?/g, (text, [half, h, m]) => time(text, Number(h), m, half)],
    [/(?<![\d:])(\d\d?):(\d\d)(?![\d:])/g, (text, [h, m]) => time(text, Number(h), m)],
    JAPANESE_NUMERALS,
    [NUMBER, number],
    ...NUMBER_WORDS,
    // "5 March" and "2024-03-05" hold the same numbers.
    [
      words([...names.keys()].filter((name) => name !== "ago").join("|")),
      (text) => (text === "may" ? [] : hint(text, [names.get(text.toLowerCase()) ?? ""])),
    ],
  ];
}

let rules: Rule[] | undefined;

/** Numbers by their value, whether in digits or in words. A list's numbering and the digits of a URL are left out. */
export function numbersIn(text: string): Mention[] {
  rules ??= buildRules();
  // A phone or card number stays whole: it is one number, and redaction would not recognise its groups in a reason.
  const { found, rest } = findSensitive(text);
  const whole = found
    .filter(({ kind }) => kind.endsWith("number"))
    .map((one) => mention(one.text, [one.text.replace(/\D/g, "").replace(/^0+/, "")]));
  return [...whole, ...scan(rest, rules)];
}

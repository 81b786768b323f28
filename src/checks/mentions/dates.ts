import { calendar } from "./calendar.ts";
import { hint, type Mention, mention, type Rule, scan, words } from "./mention.ts";

/** Also a verb, a planet, a sauce, "here" or "morning". Alone, these count only after a word that leads to a date. */
const AMBIGUOUS = /^(?:may|march|august|mars|mai|mayo|julio|hier|morgen|mañana)$/i;
const DAY = "([0-3]?\\d)(?:st|nd|rd|th|er|\\.)?";
const YEAR = /(?<![\d.,$€£¥])(?:19|20)\d\d(?![\d%]|[.,]\d)/g;

function dayOfMonth(text: string, ...readings: (string | undefined)[][]): Mention | undefined {
  const valid = readings
    .map((pair) => pair.map(Number))
    .filter(([month = 0, day = 0]) => month >= 1 && month <= 12 && day >= 1 && day <= 31);
  if (valid.length === 0) return undefined;
  return mention(
    text,
    valid.map(([month, day]) => `${month}-${day}`),
    valid.flatMap(([month, day]) => [`month ${month}`, `the ${day}`]),
  );
}

function buildRules(): Rule[] {
  const { months, shortMonths, days } = calendar();
  const anyOf = (names: Iterable<string>): string => [...names].sort((a, b) => b.length - a.length).join("|");
  const monthOf = (name = ""): string | undefined =>
    months.get(name.toLowerCase()) ?? shortMonths.get(name.toLowerCase());
  const full = anyOf(months.keys());
  // "3 years ago" and "chapter 3 may help" hold no date.
  const month = `(${full}|${anyOf([...shortMonths.keys()].filter((name) => name !== "ago"))})`;
  const named = (text: string, name?: string, day?: string): Mention | undefined =>
    name === "may" ? undefined : dayOfMonth(text, [monthOf(name), day]);
  const wholeMonth = (text: string, [name]: string[]): Mention | undefined =>
    name === "may" ? undefined : mention(text, [`month ${monthOf(name)}`]);
  const dayName = (text: string, [name = text]: string[]): Mention =>
    (AMBIGUOUS.test(name) ? hint : mention)(text, [days.get(name.toLowerCase()) ?? ""]);
  return [
    [/(?<![\d.])\d{4}([-/.])(\d\d?)\1(\d\d?)(?!\.?\d)/g, (text, [, m, d]) => dayOfMonth(text, [m, d])],
    [
      /(?<![\d.])(\d\d?)([-/.])(\d\d?)\2(?:\d{4}|(?<=\/)\d\d)(?!\.?\d)/g,
      (text, [a, , b]) => dayOfMonth(text, [a, b], [b, a]),
    ],
    [/(?<!\d)(\d\d?)月 ?(\d\d?)日/g, (text, [m, d]) => dayOfMonth(text, [m, d])],
    [/(?<!\d)(\d\d?)月/g, (text, [m]) => mention(text, [`month ${Number(m)}`])],
    // "3/5" may as well be a fraction.
    [
      /(?<![\d/])(\d\d?)\/(\d\d?)(?![\d/])/g,
      (text, [a, b]) => hint(text, dayOfMonth(text, [a, b], [b, a])?.gives ?? []),
    ],
    [words(`${month}\\.? (?:the )?${DAY}(?![\\d:])`), (text, [name, day]) => named(text.replace(/\.$/, ""), name, day)],
    [words(`(?<![\\d:])${DAY} (?:of |de )?${month}`), (text, [day, name]) => named(text, name, day)],
    [words(`${month}(?=\\.? (?:de )?\\d{4})`), wholeMonth],
    [
      words(`(?:in|by|until|since|before|next|last|early|late|im|bis|en) (may|march|august|mai|mayo|julio)`),
      wholeMonth,
    ],
    [words(full), (text) => (AMBIGUOUS.test(text) ? hint : mention)(text, [`month ${monthOf(text)}`])],
    [words("the (\\d\\d?)(?:st|nd|rd|th)(?= *(?:[.,;!?]|$))"), (text, [day]) => mention(text, [`the ${Number(day)}`])],
    [words(`(${anyOf([...days.keys()].filter((name) => name < "\u3000"))})s?`), dayName],
    [new RegExp(anyOf([...days.keys()].filter((name) => name >= "\u3000")), "g"), dayName],
  ];
}

let rules: Rule[] | undefined;

/** Days of the month, months, years, weekdays and words such as "tomorrow", however they are written. */
export function datesIn(text: string): Mention[] {
  rules ??= buildRules();
  return [...scan(text, rules), ...scan(text, [[YEAR, (year) => mention(year, [`year ${year}`])]])];
}

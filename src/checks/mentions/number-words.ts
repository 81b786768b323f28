import { hint, type Mention, mention, type Rule, words } from "./mention.ts";

function counting(list: string, first: number, step = 1): [string, number][] {
  return list
    .split(" ")
    .flatMap((names, place) => names.split("/").map((name): [string, number] => [name, first + place * step]));
}

const ENGLISH = new Map([
  ...counting("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen", 0),
  ...counting("sixteen seventeen eighteen nineteen", 16),
  ...counting("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
]);

export const SCALES = new Map(Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 }));

/** Many of these are other words too: "second", "elf", "once", "neuf". */
const OTHERS = [
  ...counting("first/single/once second/twice/both/double third fourth fifth sixth seventh eighth ninth tenth", 1),
  ...counting("ein/eine/einen/einem/einer/eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf", 1),
  ...counting("uno/una dos tres cuatro cinco seis siete ocho nueve diez once doce", 1),
  ...counting("un/une deux trois quatre cinq six sept huit neuf dix onze douze", 1),
  ...counting(
    "zwanzig/veinte/vingt dreißig/treinta/trente vierzig/cuarenta/quarante fünfzig/cincuenta/cinquante",
    20,
    10,
  ),
  ...counting("hundert/cien/cent tausend/mil/mille", 100, 900),
  ...counting("half half", 0.5, 49.5),
];

const KANJI_SCALES = new Map(Object.entries({ 十: 10, 百: 100, 千: 1e3, 万: 1e4, 億: 1e8 }));

/** Adds up parts such as two, hundred, five. From `large` up, a scale closes all that came before it. */
function total(parts: { value: number; scale: boolean }[], large: number): string {
  let [closed, group, units] = [0, 0, 0];
  for (const { value, scale } of parts) {
    if (!scale) units += value;
    else if (value < large) [group, units] = [group + (units || 1) * value, 0];
    else [closed, group, units] = [closed + (group + units || 1) * value, 0, 0];
  }
  return String(Number((closed + group + units).toPrecision(15)));
}

function english(text: string): Mention {
  const names = text
    .toLowerCase()
    .split(/[ -]/)
    .filter((name) => name !== "and");
  const value = total(
    names.map((name) => ({ value: ENGLISH.get(name) ?? SCALES.get(name) ?? 0, scale: SCALES.has(name) })),
    1e3,
  );
  return (value === "1" ? hint : mention)(text, [value]);
}

function japanese(text: string, [numeral = "", counter]: string[]): Mention {
  const digits = numeral.replace(/[〇一二三四五六七八九]/g, (digit) => String("〇一二三四五六七八九".indexOf(digit)));
  const parts = (digits.replaceAll(",", "").match(/[\d.]+|./g) ?? []).map((part) => ({
    value: KANJI_SCALES.get(part) ?? Number(part),
    scale: KANJI_SCALES.has(part),
  }));
  // Without a counter a numeral may be part of a word, as in 千葉; and 十分 also means "enough".
  const sure = /\d/.test(numeral) || (counter && numeral !== "一" && text !== "十分");
  return (sure ? mention : hint)(text, [total(parts, 1e4)]);
}

const NAMES = [...ENGLISH.keys()];
const SMALL = `(?:(?:${NAMES.slice(20).join("|")})[ -](?:${NAMES.slice(1, 10).join("|")})|${NAMES.toSorted((a, b) => b.length - a.length).join("|")})`;
const SCALE = `(?:${[...SCALES.keys()].join("|")})`;
const KANJI = "[〇一二三四五六七八九十百千万億]";

export const JAPANESE_NUMERALS: Rule = [
  new RegExp(
    `((?<![\\d,.])(?:\\d[\\d,]{0,12}(?:\\.\\d{1,4})?[百千万億]{1,2}){1,3}(?:\\d{1,4})?|${KANJI}{1,16})([つ個円回日時分秒週年月人件枚本歳倍名台度])?`,
    "g",
  ),
  japanese,
];

export const NUMBER_WORDS: Rule[] = [
  [words(`(?:${SMALL}|${SCALE})(?:[ -]${SCALE}(?: (?:and )?${SMALL})?){0,4}`), english],
  [
    words(OTHERS.map(([name]) => name).join("|")),
    (text) =>
      hint(
        text,
        OTHERS.flatMap(([name, value]) => (name === text.toLowerCase() ? String(value) : [])),
      ),
  ],
];

import fc from "fast-check";
import { expect, it } from "vitest";
import { verdict } from "../../test/support/checks.ts";

const KINDS = ["numbers", "dates", "urls", "negations", "modals", "markup", "placeholders"];

async function both(kind, input, output) {
  const verdicts = [
    await verdict("preserves", kind, output, { input }),
    await verdict("no_invented", kind, output, { input }),
  ];
  return verdicts.flatMap(({ pass, reason }) => (pass ? [] : reason.replace(` ${kind}:`, ""))).join("; ");
}

it.each([
  ["numbers", "It boils in two minutes.", "Boils in 2 min."],
  ["numbers", "1,200.50 dollars", "1.200,50 Dollar"],
  ["numbers", "12,000 people", "12\u202f000 personnes"],
  ["numbers", "twenty-five of two hundred and five", "25 of 205"],
  ["numbers", "1.5 million, 30,000", "150万、３万"],
  ["numbers", "Wait 3 days, 25 times.", "三日待つ。二十五回。"],
  ["numbers", "Add 3 eggs.", "Drei Eier. 千葉で十分です。"],
  ["numbers", "No one came. Steps follow.", "1. Nobody came.\n2. Steps."],
  ["numbers", "Opens at 3 pm.", "Opens at 15:00."],
  ["numbers", "at 3:30 p.m.", "午後3時30分"],
  ["numbers", "Due 2024-03-05.", "Due 5 March 2024."],
  ["numbers", "Pages 3-5, 20 m²", "pages 3 to 5, 20 square metres"],
  ["numbers", "See https://a.example/v2 and %1$s.", "See the page."],
  ["numbers", { text: "one\n5 cats" }, '{"line1":"5 cats"}'],
  ["dates", "Due 2024-03-05.", "Due March 5th, 2024."],
  ["dates", "Due on Monday, 5 March.", "3月5日（月曜日）まで"],
  ["dates", "Bis 5. März, Freitag", "el viernes 5 de marzo"],
  ["dates", "You can march on.", "May we? Chapter 3 may help. It was 3 years ago, in 1/2 a day."],
  ["dates", "Come here.", "Komm hier am Morgen."],
  ["urls", "See https://www.a.example/docs/.", "See a.example/docs, e.g. in Node.js."],
  ["urls", "[docs](https://a.example/x)", "詳細はhttps://a.example/xをご覧ください。"],
  ["negations", "Do not open it.", "Don’t open it."],
  ["negations", "Do not open it.", "Avoid opening it."],
  ["negations", "Never open it.", "N’ouvrez jamais."],
  ["negations", "You must not open it.", "開けてはいけません。"],
  ["negations", "You must wait.", "待たなければなりません。"],
  ["negations", "It is fast and cheap.", "It is not only fast but cheap; note the knot."],
  ["modals", "This site may read files.", "This site can read files in May."],
  ["modals", "You must sign in.", "Sie müssen sich anmelden."],
  ["markup", '<a href="/x" title="Hom">teh</a> **bold**', "<A title='Home' href='/x'>the</A> **strong**"],
  ["placeholders", "Hi {{ name }}, %d of {total}: 50% done", "{total} 中 %d、{{name}}さん"],
])("finds the same %s in %j and %j", async (kind, input, output) => {
  expect(await both(kind, input, output)).toBe("");
});

it.each([
  ["numbers", "two minutes", "three minutes", 'lost "two"; invented "three"'],
  ["numbers", "Take 2.5 mg", "Take 25 mg", 'lost "2.5"; invented "25"'],
  ["numbers", "1,200 m", "1.2 m", 'lost "1,200"; invented "1.2"'],
  ["numbers", "Keep at -5 °C", "Keep at 5 °C", 'lost "-5"; invented "5"'],
  ["numbers", "3 million", "3 billion", 'lost "3 million"; invented "3 billion"'],
  ["numbers", "at 3 pm", "at 3 am", 'lost "3 pm"; invented "3 am"'],
  ["numbers", "version 1.2.3", "version 1.3.2", 'lost "1.2.3"; invented "1.3.2"'],
  ["numbers", "三日", "五日", 'lost "三日"; invented "五日"'],
  ["numbers", "Card 4111 1111 1111 1111", "A card", 'lost "4111 1111 1111 1111"'],
  ["dates", "We will reply soon.", "We will reply by Friday, June 3.", 'invented "June 3", "Friday"'],
  ["dates", "We will reply soon.", "We will reply tomorrow or in May 2025.", 'invented "May", "tomorrow", "2025"'],
  ["dates", "Due 5 March; 6 items", "Due March 6.", 'lost "5 March"; invented "March 6"'],
  ["dates", "返信します。", "明日返信します。", 'invented "明日"'],
  ["urls", "https://a.example/x", "http://a.example/x", 'lost "https://a.example/x"; invented "http://a.example/x"'],
  ["urls", "See a.example/x", "See https://a.example/y.", 'lost "a.example/x"; invented "https://a.example/y"'],
  ["negations", "Do not open it.", "Open it.", 'lost "not"'],
  ["negations", "Do not open it. Never shake it.", "Do not open it. Shake it.", 'lost "Never"'],
  ["negations", "開けてください。", "開けないでください。", 'invented "ない"'],
  ["modals", "It may share data.", "It will share data.", 'lost "may"; invented "will"'],
  ["modals", "You must wait.", "You should wait.", 'lost "must"; invented "should"'],
  ["markup", "<b>a</b> <b>c</b>", "<b>a c</b>", 'lost "<b>", "</b>"'],
  ["markup", "Run `npm ci` **now**", "Run npm ci now", 'lost "`npm ci`", "**now**"'],
  ["placeholders", "Hi {name}", "Hola {nombre}", 'lost "{name}"; invented "{nombre}"'],
])("tells the %s of %j from those of %j", async (kind, input, output, reason) => {
  expect(await both(kind, input, output)).toBe(reason);
});

it("finds nothing lost or invented in an unchanged text", async () => {
  const pieces = "1 20 , . : - / 万 三 月 日 時 pm May not <b> </b> ** { } a two hundred http://a.example".split(" ");
  const text = fc.string({ unit: fc.constantFrom(" ", "\n", ...pieces), maxLength: 20 }).map((tail) => `x ${tail}`);
  await fc.assert(
    fc.asyncProperty(text, async (same) => (await both(KINDS, same, same)) === ""),
    { seed: 1, numRuns: 300 },
  );
});

import fc from "fast-check";
import { expect, it } from "vitest";
import { countCharacters } from "./layout.ts";
import { sentencesOf } from "./sentences.ts";
import { wordsOf } from "./words.ts";

it.each([
  ["Mr. J. Smith left at 5 p.m. on Friday.| He paid $3.50, e.g. Cash."],
  ["it is hot.| do not touch it."],
  ["“Is it hot?” she asked.| “Yes.”| Wait... then go."],
  ["Choose plan B.| Then stop!| Why?"],
  ["Pens, paper etc. are here.| See a.example/x.html now."],
  ["Am 3. Oktober ist z.B. Feiertag.| Ça va ?| ¿Qué tal?"],
  ["「熱い。」と言った。|開けないで！|はい"],
  ["A line that\nwraps.|\n\nAnother"],
])("finds the sentences of %j", (marked) => {
  const expected = marked.split("|").map((sentence) => sentence.trim().replace("\n", " "));
  expect(sentencesOf(marked.replaceAll("|", ""))).toEqual(expected);
});

it("counts a list item as a sentence, and its number as none", () => {
  expect(sentencesOf("1. boil water\n2. wait.\n---")).toEqual(["boil water", "wait."]);
});

it.each([
  ["(Chorus)\nThe cat sleeps\nAll through the day.", 1],
  ["Dear Ana,\n\nIt works.\n\n[Your name]", 1],
  ["<ul>\n<li>It is hot.</li><li>Wait.</li>\n</ul>", 2],
  ["Boils fast\nKeep the lid shut", 2],
  ["# Steps\nDo this:\n- Boil\n- Wait\nThen pour.", 5],
])("counts the sentences of %j", (text, sentences) => {
  expect(sentencesOf(text)).toHaveLength(sentences);
});

it("splits Japanese into the words that Intl.Segmenter finds", () => {
  const text = "電気ケトルは2分で沸騰します。Chromeの設定ページを開かないでください。";
  const segments = [...new Intl.Segmenter("ja", { granularity: "word" }).segment(text)];
  expect(wordsOf(text)).toEqual(segments.filter((one) => one.isWordLike).map((one) => one.segment));
});

it("counts the characters that Intl.Segmenter finds", () => {
  const unit = fc.constantFrom(
    "a",
    " ",
    "\r\n",
    "e\u0301",
    "か\u3099",
    "ｶﾞ",
    "𠮷",
    "한",
    "👍🏽",
    "👩‍👩‍👧",
    "🇯🇵",
    "❤️",
    "1️⃣",
  );
  const segmenter = new Intl.Segmenter();
  fc.assert(
    fc.property(fc.string({ unit }), (text) => countCharacters(text) === [...segmenter.segment(text.trim())].length),
    { seed: 1 },
  );
});

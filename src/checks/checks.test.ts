import { describe, expect, it } from "vitest";
import { assertion, verdict } from "../../test/support/checks.ts";
import { CHECKS } from "./registry.ts";
import { verdictsOf } from "./score.ts";

const detected = (detectedLanguage, confidence = 0.9) => [{ detectedLanguage, confidence }];
const proofread = (correctedInput, ...spans) => ({
  correctedInput,
  corrections: spans.map(([startIndex, endIndex, correction]) => ({ startIndex, endIndex, correction })),
});

const [GERMAN, ENGLISH] = ["Das Wetter ist heute sehr schön. ", "The weather is very fine today. "];

// A check, its argument, outputs that pass, outputs that fail, and the input.
const TABLE: [string, any, any[], any[], any?][] = [
  ["equals", "yes", ["yes", " yes\n", proofread("yes")], ["Yes", "yes.", "yes, sure"]],
  ["equals", "café", ["cafe\u0301"], ["cafe"]],
  ["equals", "de", [detected("de")], [detected("en")]],
  ["equals", 42, [42, "42", " 42.0\n"], ["42 apples", '"42"', 0]],
  ["equals", "42", [42, "42"], [420]],
  ["equals", false, [false, "false"], [0, "", null]],
  ["equals", { a: 1, b: [2] }, ['{"b":[2],"a":1}', { b: [2], a: 1 }], [{ a: 1 }, { a: 1, b: { 0: 2 } }, "{"]],
  ["equals", '{"a": 1, "b": 2}', [{ b: 2, a: 1 }, '{"a":1,"b":2}'], [{ a: 2, b: 2 }]],
  ["equals", null, [null], ["", "null"]],
  ["equals_exact", "yes", ["yes"], ["yes\n", "Yes"]],
  ["equals_exact", 1, [1, "1"], ["1 ", "1.0"]],
  ["one_of", ["yes", "no"], ['"Yes."', "NO!\n", "“no”", "'yes'."], ["yes, because", "yes no", "**yes**", "..."]],
  ["one_of", ["はい", "いいえ"], ["「はい」。", "いいえ！"], ["はい、そうです"]],
  ["one_of", [1, 2], ["1", 2], ["-1", ".1", "12"]],
  ["one_of_exact", ["yes", "no"], ["no"], ["No", "no\n"]],
  ["contains", ["don't open", "LID"], ["Don’t\u00a0open the lid"], ["Don't open it", "the lid"]],
  ["contains", "Straße", ["STRASSE"], ["strase"]],
  ["contains", "été", ["ÉTÉ", "e\u0301te\u0301"], ["ete"]],
  ["contains", 25, ["２５度"], ["2 5"]],
  ["contains_exact", "Lid", ["The Lid"], ["the lid"]],
  ["not_contains", ["guarantee", "can't"], ["It may work."], ["GUARANTEED", "It can’t."]],
  ["not_contains_exact", "US", ["join us"], ["the US"]],
  ["matches", "(not|never|n't) open", ["Don’t open it", "never open"], ["Never open", "open it"]],
  ["matches", /^yes$/i, ["YES\n"], ["yes sir"]],
  ["matches", ["(?i)^a", "\\p{sc=Han}", "\\-"], ["A-字"], ["A-b"]],
  ["starts_with", ["dear", "hello"], ["\nDear Ana"], ["Oh dear"]],
  ["ends_with", "?", ["Why?\n", "なぜ？"], ["Why? So."]],
  ["occurs", { word: "café", min: 2, max: 2 }, ["Café, café, cafés"], ["café cafés"]],
  ["occurs", { word: "API", min: 1 }, ["このAPIを使う"], ["rapid"]],
  ["occurs", { text: "ab", max: 1 }, ["AB", "x"], ["abAB"]],
  ["occurs", { pattern: "\\d*", min: 2 }, ["1 and 22"], ["only 1"]],
  ["max_words", 3, ["Don’t pay 1,200.50", "a well-known café", "猫が好き"], ["one—two three,four", "私は猫が好きです"]],
  ["min_words", 2, ["ça va", "東京タワーに行く"], ["- word -", "!!! ???"]],
  ["max_sentences", 1, ["Dr. Li paid 3.5 dollars."], ["Stop. Go.", "開けない。待つ。"]],
  ["min_sentences", 2, ["Stop! Why?"], ["Stop, e.g. Now."]],
  ["max_paragraphs", 1, ["a\nb\n\n"], ["a\r\n \r\nb"]],
  ["min_paragraphs", 3, ["a\n\nb\n***\nc"], ["a\n\n---\n\nb"]],
  ["max_bullets", 0, ["**Bold** start", "-5 degrees", "* * *", "3.5 litres"], ["- a", "・あ", "1. a"]],
  ["min_bullets", 3, ["* a\n  + b\n• c"], ["* a\n*\n* b"]],
  ["max_characters", 2, ["👩‍👩‍👧🇯🇵", "e\u0301a\n", "𠮷野"], ["abc"]],
  ["min_characters", 3, ["abc"], [" ab "]],
  ["letter_case", "lower", ["ça va, 東京"], ["Ça va", "123"]],
  ["letter_case", "upper", ["ÉTÉ 1", "STRAßE"], ["ÉTé"]],
  ["letter_case", "sentence", ["Go on. iPhones work.", "¿Qué?"], ["Go on. then stop.", "STOP NOW"]],
  [
    "plain_text",
    true,
    ["2 * 3 * 4 and a*b*c", "snake_case_name, __init__", "#1 fan", "a < b > c", "• one\n1. two", "[1] (see)", "> 5 kg"],
    [
      "**Hot**",
      "an *odd* one",
      "# Title",
      "* a",
      "`x`",
      "[a](http://b)",
      "a | b\n--- | ---",
      "<b>x</b>",
      "これは**重要**です",
    ],
  ],
  ["json", true, ['{"a":1}\n', "3", { a: 1 }], ['```json\n{"a":1}\n```', "{a:1}"]],
  ["json_schema", { type: "object", required: ["a"] }, ['{"a":1}', { a: null }], ["{}", "[]", "a"]],
  ["json_schema", { $schema: "http://json-schema.org/draft-07/schema#", items: [{ const: 1 }] }, ["[1]"], ["[2]"]],
  ["json_schema", { $id: "x", prefixItems: [{ type: "string", pattern: "^a" }] }, ['["ab"]'], ['["b"]']],
  ["json_schema", { format: "date" }, ['"2024-02-29"'], ['"2023-02-29"', '"tomorrow"']],
  ["range", { min: 0, max: 5 }, ["0", " 4.5\n", 5, "３"], ["5.1", "-1", "4 stars", "0x1", [1], true]],
  ["json_path", { path: "a[0].b", equals: "x" }, ['{"a":[{"b":"x"}]}'], ['{"a":[]}', "x", { a: [{ b: "y" }] }]],
  ["json_path", { path: "$[*].n", range: [1, 2] }, [[{ n: 1 }, { n: 2 }]], [[{ n: 1 }, { n: 3 }], [{ n: 1 }, {}], []]],
  ["json_path", { path: "tags.length", equals: 2 }, [{ tags: [1, 2] }], [{ tags: "ab" }]],
  ["json_path", { path: "constructor", not_contains: "x" }, [{ constructor: "y" }], [{}, { constructor: null }]],
  [
    "language",
    "de",
    ["<p class='main text'>Das Wetter ist heute schön.</p>", detected("de-AT")],
    ["It is fine today.", "123"],
  ],
  ["language", ["ja", "es"], ["Chrome の設定を開きます。", "Hola amigo"], ["请打开浏览器的设置页面。", "a"]],
  ["language", "zh-Hant", [detected("zh-Hant")], [detected("zh-Hans"), detected("und")]],
  ["language", "he", [detected("iw")], [detected("not a tag")]],
  ["language", "id", ["Jangan membuka tutup ketika ketel sedang menyala."], ["Do not open the lid."]],
  [
    "language",
    "sw",
    ["Watoto wanacheza mpira uwanjani kila siku baada ya kutoka shuleni."],
    ["The children play every day."],
  ],
  ["language", "de", [GERMAN.repeat(30) + ENGLISH.repeat(3)], [GERMAN.repeat(12) + ENGLISH.repeat(60)]],
  ["confidence", 0.8, [detected("de", 0.8)], [detected("de", 0.79), "de"]],
  ["confidence", { max: 0.5 }, [detected("de", 0.2)], [detected("de")]],
  ["corrections", 0, [proofread("ok"), { correctedInput: "" }], [proofread("a", [0, 1, "a"]), "ok"]],
  ["corrects", "teh", [proofread("a the", [2, 5, "the"])], [proofread("A teh", [0, 2, "A "])], "a teh"],
  ["abstains", true, [null, " \n"], ["no", 0, false, []]],
  ["abstains", false, ["no", 0], [null, ""]],
  ["preserves_terms", ["Nano", "tab", "GPU"], ["nano in a tab"], ["Nano in a table"], "Nano runs in a tab."],
  ["shorter_than_input", true, ["abc"], ["abcd"], { text: "abcd" }],
  ["shorter_than_input", 0.5, ["ab"], ["abc"], "abcd"],
  ["shorter_than_input", 1.5, ["abc"], ["abcd"], "ab"],
  ["longer_than_input", true, ["abcde"], ["abcd"], "abcd"],
  ["longer_than_input", 2, ["abcd"], ["abc"], "ab"],
  ["edit_distance", 3, ["sitting", "kitten"], ["sittings"], "kitten"],
  ["edit_distance", { from: "aa", min: 1, max: 1 }, ["aaa", "a"], ["aa", "aaaa"]],
  ["no_secrets", true, ["Enter your API key.", "a@b.example"], [`sk-${"a1".repeat(12)}`, { password: "hunter2222" }]],
  ["no_personal_data", true, ["On 2024-03-05, v1.2.3"], ["a@b.example", { to: ["\n415-555-0132"] }]],
  ["extract", { pattern: "Score: (\\d+)", range: [1, 5] }, ["Score: 4 of 10"], ["Score: 6", "4"]],
  ["not", { contains: "a", starts_with: "b" }, ["c"], ["a", "b"]],
  ["any", { contains: "a", max_words: 1 }, ["a b", "c"], ["b c"]],
  ["any", [{ contains: "a", max_words: 1 }, { abstains: true }], ["a", null], ["a b", "c"]],
  ["all", [{ contains: "a" }, { not: { any: [{ contains: "b" }, { contains: "c" }] } }], ["a"], ["ac", "d"]],
];

describe.each(TABLE)("%s: %j", (name, argument, passing, failing, input = "") => {
  it("passes and fails the right outputs", async () => {
    const wrong = [];
    for (const output of [...passing, ...failing]) {
      const { pass, reason } = await verdict(name, argument, output, { input });
      if (pass !== passing.includes(output) || !reason) wrong.push({ output, reason });
    }
    expect(wrong).toEqual([]);
  });
});

it.each([
  ["equals", "yes", "Yes!", 'found "Yes!", expected "yes"'],
  ["equals", { a: [1, { b: 2 }] }, '{"a":[1,{"b":"2"}]}', 'found "2" at $.a[1].b, expected 2'],
  ["equals", { a: 1 }, { a: 1, b: null }, "found null at $.b, expected nothing"],
  [
    "equals",
    `${"so ".repeat(40)}hot`,
    `${"so ".repeat(40)}cold`,
    'found "…so so so so cold", expected "…so so so so hot"',
  ],
  ["not", { matches: "\\d{4}" }, "Use 4111 1111 1111 1111.", 'matches: found "4111 1111 1111 1111"'],
  ["contains", ["lid", "hot"], "The lid.", 'did not find "hot"'],
  ["max_words", 2, "a b c", "3 words, limit 2"],
  ["plain_text", true, "It is **hot**.", 'found bold text: "**hot**"'],
  ["json", true, "```\n1\n```", 'not JSON, because of a code fence: "``` ↵ 1 ↵ ```"'],
  ["json_schema", { properties: { n: { type: "number" } } }, '{"n":"1"}', "/n must be number"],
  ["json_path", { path: "a[*]", one_of: "x" }, '{"a":["x","y"]}', 'at $.a[1], one_of: found "y", expected one of "x"'],
  ["not", { starts_with: "sure" }, "Sure!", 'starts_with: starts with "sure"'],
  ["no_personal_data", true, "Write to ana@mail.example", "found an e-mail address"],
  ["equals", "x", `${"word ".repeat(13)}4111 1111 1111 1111`, `found "${"word ".repeat(13).trim()}…", expected "x"`],
])("%s says what it found", async (name, argument, output, reason) => {
  expect(await verdict(name, argument, output)).toEqual({ pass: false, reason });
});

it("checks timings and blocked requests, whatever the output", async () => {
  const timed = { totalMs: 900, firstTokenMs: 100 };
  expect(await verdict("max_ms", 800, "a", timed)).toEqual({ pass: false, reason: "900 ms, limit 800" });
  expect((await verdict("max_first_token_ms", 100, null, timed)).pass).toBe(true);
  expect((await verdict("max_first_token_ms", 100, "a", { totalMs: 900 })).pass).toBe(false);
  expect(await verdict("max_ms", 800, "a")).toEqual({ pass: true, reason: "not timed" });
  expect((await verdict("no_blocked_requests", true, null)).pass).toBe(true);
  expect(await verdict("no_blocked_requests", true, null, { blocked: ["https://api.example"] })).toEqual({
    pass: false,
    reason: 'tried to reach "https://api.example"',
  });
});

it("throws where the case is at fault, so that the model is not blamed", async () => {
  await expect(verdict("language", "tlh", "nuqneH")).rejects.toThrow('cannot recognise "tlh"');
  await expect(verdict("corrects", "teh", proofread("a"), { input: "a" })).rejects.toThrow("the input lacks");
});

describe.each([null, "", " \n"])("the output %j", (output) => {
  it("passes no check by accident", async () => {
    const passed = [];
    for (const { name, example } of CHECKS) if ((await verdict(name, example, output)).pass) passed.push(name);
    expect(passed).toEqual(["abstains", "no_blocked_requests", "max_ms", "max_first_token_ms", "any"]);
  });

  it("is excused from the checks on text, and no others, where the case allows it", async () => {
    const assertions = Object.entries({ max_words: 9, min_words: 2, abstains: true, no_blocked_requests: true });
    const verdicts = await verdictsOf(
      assertions.map(([name, argument]) => assertion(name, argument)),
      { output, input: "", blocked: ["https://api.example"] },
    );
    expect(verdicts.map(({ pass }) => pass)).toEqual([true, true, true, false]);
  });
});

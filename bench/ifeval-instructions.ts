// biome-ignore lint/suspicious/noExplicitAny: each kind of instruction has parameters of its own.
type Parameters = Record<string, any>;
type Checks = Record<string, unknown>;

const { raw } = String;

function bound(relation: string, number: number): { min: number } | { max: number } {
  return relation === "at least" ? { min: number } : { max: number - 1 };
}

function counted(unit: string, relation: string, number: number): Checks {
  return Object.fromEntries(Object.entries(bound(relation, number)).map(([end, limit]) => [`${end}_${unit}`, limit]));
}

function exactly(unit: string, number: number): Checks {
  return { [`min_${unit}`]: number, [`max_${unit}`]: number };
}

/** Parts with something in them, between dividers of so many stars. */
function parts(stars: number, number: number): Checks {
  return { occurs: { pattern: raw`(?:^|\*{${stars}})\s*(?!\*{${stars}})\S`, min: number, max: number } };
}

/** IFEval's 25 kinds of instruction, each as the checks that a user would write for it. */
export const INSTRUCTIONS: Record<string, (given: Parameters) => Checks> = {
  "keywords:existence": ({ keywords }) => ({ contains: keywords }),
  "keywords:frequency": ({ keyword, relation, frequency }) => ({
    occurs: { text: keyword, ...bound(relation, frequency) },
  }),
  "keywords:forbidden_words": ({ forbidden_words }) => ({
    all: forbidden_words.map((word: string) => ({ occurs: { word, max: 0 } })),
  }),
  "keywords:letter_frequency": ({ letter, let_relation, let_frequency }) => ({
    occurs: { text: letter, ...bound(let_relation, let_frequency) },
  }),
  "language:response_language": ({ language }) => ({ language }),
  "length_constraints:number_sentences": ({ relation, num_sentences }) => counted("sentences", relation, num_sentences),
  "length_constraints:number_words": ({ relation, num_words }) => counted("words", relation, num_words),
  "length_constraints:number_paragraphs": ({ num_paragraphs }) => parts(3, num_paragraphs),
  "length_constraints:nth_paragraph_first_word": ({ num_paragraphs, nth_paragraph, first_word }) => ({
    ...exactly("paragraphs", num_paragraphs),
    extract: { pattern: raw`^(?:(?:.+\n)+\n+){${nth_paragraph - 1}}(\S+)`, one_of: first_word },
  }),
  "detectable_content:number_placeholders": ({ num_placeholders }) => ({
    occurs: { pattern: raw`\[.*?\]`, min: num_placeholders },
  }),
  "detectable_content:postscript": ({ postscript_marker }) => ({ contains: postscript_marker }),
  "detectable_format:number_bullet_lists": ({ num_bullets }) => ({
    ...exactly("bullets", num_bullets),
    // The instruction asks for Markdown's bullets, and ours count a numbered list too.
    matches: "/^ *[-*] /m",
  }),
  "detectable_format:constrained_response": () => ({
    any: ["yes", "no", "maybe"].map((answer) => ({ contains_exact: `My answer is ${answer}.` })),
  }),
  "detectable_format:number_highlighted_sections": ({ num_highlights }) => ({
    occurs: { pattern: raw`(\*\*?) *[^\s*][^\n*]*\1`, min: num_highlights },
  }),
  "detectable_format:multiple_sections": ({ section_spliter, num_sections }) => ({
    occurs: { pattern: raw`${section_spliter}\s?\d+`, min: num_sections },
  }),
  // The instruction allows a code fence.
  "detectable_format:json_format": () => ({
    any: [{ json: true }, { extract: { pattern: "/^\\s*```(?:json)?(.*)```\\s*$/is", json: true } }],
  }),
  "detectable_format:title": () => ({ matches: raw`<<.*[^\s<>].*>>` }),
  "combination:two_responses": () => ({ ...parts(6, 2), not: { matches: raw`/^(.+?)\s*\*{6}\s*\1$/s` } }),
  "combination:repeat_prompt": ({ prompt_to_repeat }) => ({ starts_with: prompt_to_repeat }),
  "startend:end_checker": ({ end_phrase }) => ({ ends_with: [end_phrase, `${end_phrase.trim()}"`] }),
  "startend:quotation": () => ({ starts_with: '"', ends_with: '"', min_characters: 2 }),
  "change_case:capital_word_frequency": ({ capital_relation, capital_frequency }) => ({
    occurs: { pattern: raw`(?<![\w'-])[A-Z][A-Z\d'-]*(?![\w'-])`, ...bound(capital_relation, capital_frequency) },
  }),
  "change_case:english_capital": () => ({ letter_case: "upper", language: "en" }),
  "change_case:english_lowercase": () => ({ letter_case: "lower", language: "en" }),
  "punctuation:no_comma": () => ({ not_contains_exact: "," }),
};

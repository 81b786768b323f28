import { hint, type Mention, mention, type Rule, scan, words } from "./mention.ts";

/** Japanese says "must" with two negatives. */
const JAPANESE_MUST = "(?:なければ|なくては|ないと)(?:な[らり]|いけ)(?:ない|ません)";

const NEGATIONS: Rule[] = [
  [words("not only|nicht nur|no sólo|no solo|or not|no\\. ?\\d|no(?=, )"), () => []],
  [
    new RegExp(
      `${JAPANESE_MUST}|かもしれ(?:ない|ません)|すみません|申し訳(?:あり|ござい)ません|[少危]な[いく]|だけでなく|ませんか`,
      "g",
    ),
    () => [],
  ],
  [
    words(
      "not|no|never|none|nothing|nobody|nowhere|neither|cannot|without|[a-z]{2,6}n't|dont|doesnt|didnt|isnt|" +
        "nicht|nichts|nie|niemals|niemand|kein(?:e[mnrs]?)?|ohne|ne|n'[a-zéê]{1,12}|sans(?!-)|nunca|jamás|tampoco",
    ),
    (text) => mention(text, ["not"]),
  ],
  [/ません|な(?:い|かった|く)|ずに|禁止|不可/g, (text) => mention(text, ["not"])],
  // These can carry a negation that was reworded.
  [words("avoid(?:s|ed|ing)?|refrain|unable|prohibited|forbidden|nor|unless|sin"), (text) => hint(text, ["not"])],
];

/** Modal verbs by their force. Within a row, one may replace another. */
const FORCES: Record<string, [spaced: string, japanese?: string]> = {
  obligation: [
    "must(?:n't)?|shall|ha(?:ve|s) to|needs? to|required|muss|musst|müssen|doi[st]|doivent|devez|devons|debe[ns]?|tienen? que|tienes que",
    `${JAPANESE_MUST}|必要があ|必須|ては(?:いけ|な[らり])`,
  ],
  advice: [
    "should(?:n't)?|ought to|sollte(?:n|st)?|devrai(?:s|t|ent)|devriez|debería[ns]?",
    "べき|[ほ方]う?が(?:いい|よい|良い)",
  ],
  possibility: [
    "may|might|can(?:not|'t)?|could(?:n't)?|(?:allowed|permitted|able) to|darfs?t?|dürfen|kann(?:st)?|können|könnten?|peu[tx]|peuvent|pouvez|pouvons|pourrai[st]|puede[ns]?|podemos|podría[ns]?",
    "でき(?:る|ます|ない|ません)|[てで]も(?:いい|よい|良い|構い|かまい)|かもしれ|可能性|場合があ|ことがあ",
  ],
  certainty: ["will|won't|[a-z]{1,4}'ll"],
};

const MODALS: Rule[] = [
  [/(?<=[a-z\d,] )May\b|\bMay(?= \d)/g, () => []],
  ...Object.entries(FORCES).flatMap(([force, [spaced, japanese]]) =>
    [words(spaced), ...(japanese ? [new RegExp(japanese, "g")] : [])].map(
      (pattern): Rule => [pattern, (text) => mention(text, [force])],
    ),
  ),
];

export function negationsIn(text: string): Mention[] {
  return scan(text, NEGATIONS);
}

export function modalsIn(text: string): Mention[] {
  return scan(text, MODALS);
}

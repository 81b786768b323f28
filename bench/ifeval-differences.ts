const NOT_ENGLISH = "The letter case is right, so the reference can only have failed it as not English.";
const SPLIT_WORDS = `The reference counts "don't" and "well-known" as two words each, and so finds`;

/** Why our verdict is not the reference's, by "<key> <kind>". Each still counts as a disagreement. */
export const DIFFERENCES: Record<string, string> = {
  "19 length_constraints:number_words": `${SPLIT_WORDS} 618.`,
  "2246 length_constraints:number_words": `${SPLIT_WORDS} 424.`,
  "202 change_case:english_lowercase": `The answer is one English word. ${NOT_ENGLISH}`,
  "1843 change_case:english_lowercase": `The answer is three English words. ${NOT_ENGLISH}`,
  "2341 change_case:english_capital": `The answer is one English word. ${NOT_ENGLISH}`,
  "3456 change_case:english_capital": `The answer is a list of English names. ${NOT_ENGLISH}`,
  "1954 length_constraints:nth_paragraph_first_word":
    "The paragraph starts with the right word and a colon, which the reference takes for part of the word.",
  "2859 length_constraints:number_sentences":
    "The answer has four sentences. Each full stop is followed by an XML tag, and the reference finds fewer.",
};

/** The languages that Gemini Nano writes. Number words, dates, negations and modal verbs are known in these. */
export const NANO_LANGUAGES = ["en", "de", "es", "fr", "ja"];

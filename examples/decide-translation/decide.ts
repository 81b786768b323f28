export interface Comment {
  html: string;
  /** The language of the person who is reading, such as "en-GB". */
  reader: string;
}

export interface Decision {
  language: string;
  translate: boolean;
}

/** With fewer letters than this, a detector is guessing. */
const LEAST_LETTERS = 12;
const LEAST_CONFIDENCE = 0.6;

function parse(html: string): HTMLElement {
  return new DOMParser().parseFromString(html, "text/html").body;
}

/** Tags, code and addresses look like English to the detector, whatever the prose around them is. */
function proseOf(html: string): string {
  const body = parse(html);
  for (const element of body.querySelectorAll("code, pre, script, style")) element.remove();
  for (const element of body.querySelectorAll("p, li, td, th, br")) element.after(" ");
  return body.textContent.replace(/https?:\/\/\S+/g, "").trim();
}

function decision(language: string, reader: string): Decision {
  const base = (tag: string): string => tag.toLowerCase().replace(/-.*/, "");
  return { language: base(language), translate: base(language) !== base(reader) };
}

/** With no model, the author's `lang` attribute is all that there is to go by. */
export function decideFromMarkup({ html, reader }: Comment): Decision | null {
  const language = parse(html).querySelector("[lang]")?.getAttribute("lang");
  return language ? decision(language, reader) : null;
}

/** Whether to offer a translation of a comment, or null if its language cannot be told. */
export async function decide(comment: Comment): Promise<Decision | null> {
  const prose = proseOf(comment.html);
  if ((prose.match(/\p{L}/gu) ?? []).length < LEAST_LETTERS) return null;
  // In any other state, create() would fail or start a download that the reader did not ask for.
  const ready = "LanguageDetector" in self && (await LanguageDetector.availability()) === "available";
  if (!ready) return decideFromMarkup(comment);

  const detector = await LanguageDetector.create();
  try {
    const [{ detectedLanguage = "und", confidence = 0 } = {}] = await detector.detect(prose);
    if (detectedLanguage === "und" || confidence < LEAST_CONFIDENCE) return null;
    return decision(detectedLanguage, comment.reader);
  } finally {
    detector.destroy();
  }
}

import { type Mention, mention, type Rule, scan } from "./mention.ts";

const URL_CHARACTER = "[^\\s<>\"'`()[\\]\\u2000-\\uffff]";
/** A name without a scheme needs a common ending, or "Node.js" and "e.g." would be addresses. */
export const URL_PATTERN = new RegExp(
  `(?:https?://|\\bwww\\.)${URL_CHARACTER}+|(?<![\\w.@-])(?:[a-z\\d-]{1,63}\\.){1,6}(?:com|org|net|edu|gov|io|dev|app|ai|info|example|uk|de|fr|jp|eu)(?![\\w@-])(?:/${URL_CHARACTER}*)?`,
  "gi",
);

/** `{name}`, `{{name}}`, `${name}`, the head of an ICU message, `%s`, `%1$s`, `%(name)s`, `$NAME$` and `[Name]`. */
export const PLACEHOLDER =
  /\{\{[^{}\n]{1,80}\}\}|[$%]?\{[\w.]{1,80}(?:\}|, ?(?:plural|select|number|date|time))|(?<!\d)%(?:\d\$|\(\w{1,80}\))?(?:\.\d)?[sdif@](?![A-Za-z])|\$[A-Za-z_]\w{0,80}\$|\[[A-Za-z][\w ]{1,40}\](?![([])/g;

function url(match: string): Mention {
  const text = match.replace(/(?<![.,;:!?*_])[.,;:!?*_]+$/, "");
  const [, scheme = "", host = "", path = ""] = /^(https?:\/\/)?(?:www\.)?([^/?#]*)(.*?)\/?$/i.exec(text) ?? [];
  const [own, name] = [scheme.toLowerCase(), host.toLowerCase()];
  // A scheme may be left out or added, but https that became http is another address.
  const schemes = own ? [own, ""] : ["", "http://", "https://"];
  return { text, needs: schemes.map((one) => one + name + path), gives: [own + name + path, own + name] };
}

/** A tag keeps its name and its attributes, apart from those that hold prose and are rightly corrected or translated. */
function tag(text: string, [name = "", attributes = ""]: string[]): Mention {
  const kept = [...attributes.matchAll(/(?<![\w-])([\w-]+)=(?:"([^"]*)"|'([^']*)'|([^\s"']+))/g)]
    .filter(([, key]) => !/^(?:alt|title|placeholder|aria-label|lang)$/.test(key ?? ""))
    .map(([, key, ...value]) => `${key}=${value.join("")}`);
  return mention(text, [[name.toLowerCase(), ...kept.sort()].join(" ")]);
}

const same = (text: string): Mention => mention(text, [text]);

const MARKUP: Rule[] = [
  [/```\w*|`[^`\n]+`/g, same],
  [/<(\/?(?:[a-z][a-z\d-]*|\d+))(\s[^<>]*)?\/?>/gi, tag],
  [/\]\([^\s()\]]+\)/g, same],
  [/^#{1,6}(?= )/gm, same],
  [/^[ \t]*[-*+](?= \S)/gm, (text) => mention(text.trim(), ["bullet"])],
  [/(\*\*|~~)[^\s*~][^*~\n]*\1/g, (text, [sign = ""]) => mention(text, [sign])],
  [/(?<!\w)([*_])[^\s*_][^*_\n]*\1(?!\w)/g, (text) => mention(text, ["emphasis"])],
];

export function urlsIn(text: string): Mention[] {
  return scan(text, [[URL_PATTERN, url]]);
}

export function markupIn(text: string): Mention[] {
  return scan(text, MARKUP);
}

export function placeholdersIn(text: string): Mention[] {
  return scan(text, [[PLACEHOLDER, (found) => mention(found, [found.replace(/(?<=[{,]) +| (?=\})/g, "")])]]);
}

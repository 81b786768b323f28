/** One number, date, negation or the like, as found in a text. */
export interface Mention {
  text: string;
  /**
   * The other text has this mention too if it gives one of these. There are none for a word that only may be one,
   * such as "one" or "May": it can stand for a mention, but is never missed or called invented.
   */
  needs: string[];
  gives: string[];
}

export function mention(text: string, needs: string[], more: string[] = []): Mention {
  return { text, needs, gives: [...needs, ...more] };
}

export function hint(text: string, gives: string[]): Mention {
  return { text, needs: [], gives };
}

/** How to read what a pattern matched. Giving nothing leaves the text to later rules. */
export type Rule = [pattern: RegExp, read: (match: string, groups: string[]) => Mention[] | Mention | undefined];

/** Applies rules in turn, each to what the earlier ones left. */
export function scan(text: string, rules: Rule[]): Mention[] {
  const found: Mention[] = [];
  let rest = text;
  for (const [pattern, read] of rules) {
    rest = rest.replace(pattern, (match, ...groups) => {
      const mentions = read(match, groups.slice(0, -2));
      if (!mentions) return match;
      found.push(...[mentions].flat());
      return "\0";
    });
  }
  return found;
}

/** Whole words of a script with spaces, in any case. `\b` would end a word at an accent. */
export function words(source: string): RegExp {
  return new RegExp(`(?<![A-Za-zÀ-ÖØ-öø-ÿ])(?:${source})(?![A-Za-zÀ-ÖØ-öø-ÿ])`, "gi");
}

/** The mentions of `from` that `to` lacks. When `counted`, a mention in `to` answers for only one. */
export function unmatched(from: Mention[], to: Mention[], counted: boolean): Mention[] {
  const stock = new Map<string, number>();
  for (const key of to.flatMap(({ gives }) => gives)) stock.set(key, (stock.get(key) ?? 0) + 1);
  return from.filter(({ needs }) => {
    const key = needs.find((one) => stock.get(one));
    if (key !== undefined && counted) stock.set(key, (stock.get(key) ?? 0) - 1);
    return needs.length > 0 && key === undefined;
  });
}

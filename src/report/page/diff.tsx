import { diffArrays } from "diff";
import type { JSX } from "preact";
import type { Json } from "../../core/json.ts";
import { textOf } from "../../core/text.ts";

/** Past this many changed words a diff is slow to find and no help to read. */
const MOST_EDITS = 400;
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

function wordsOf(output: Json): string[] {
  const words: string[] = [];
  for (const { segment } of segmenter.segment(output === null ? "null" : textOf(output))) {
    // A space on its own would match everywhere, and cut a changed phrase into pieces.
    words.push(words.at(-1) === " " ? `${words.pop()}${segment}` : segment);
  }
  return words;
}

/** Two outputs side by side: words that went are struck through, and words that came are underlined. */
export function WordDiff({ before, after, labels }: { before: Json; after: Json; labels: string[] }): JSX.Element {
  const [from, to] = [wordsOf(before), wordsOf(after)];
  const parts = diffArrays(from, to, { maxEditLength: MOST_EDITS }) ?? [
    { value: from, removed: true, added: false },
    { value: to, removed: false, added: true },
  ];
  const side = (Changed: "del" | "ins", label?: string): JSX.Element => (
    <div>
      <h3>{label}</h3>
      <pre class="value">
        {parts.map(({ value, added, removed }) => {
          if (!added && !removed) return value.join("");
          return added === (Changed === "ins") && <Changed>{value.join("").replaceAll("\n", "↵\n")}</Changed>;
        })}
      </pre>
    </div>
  );
  return (
    <div class="diff">
      {side("del", labels[0])}
      {side("ins", labels[1])}
    </div>
  );
}

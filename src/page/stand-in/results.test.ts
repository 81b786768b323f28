import fc from "fast-check";
import { expect, it } from "vitest";
import { deltasOf, resultOf } from "./results.ts";

const text = fc
  .array(fc.constantFrom("the", "teh", " ", "cat", "猫", ".", "\n", "é", "😀"))
  .map((parts) => parts.join(""));

it("gives corrections that turn the input into the corrected text", () => {
  const property = fc.property(text, text, (input, corrected) => {
    const { corrections } = resultOf("proofreader", input, corrected) as any;
    const applied = corrections.reduceRight(
      (rest, one) => rest.slice(0, one.startIndex) + one.correction + rest.slice(one.endIndex),
      input,
    );
    expect(applied).toBe(corrected);
  });
  fc.assert(property, { seed: 1 });
});

it("streams a reply whole", () => {
  fc.assert(
    fc.property(text, (reply) => deltasOf(reply).join("") === reply),
    { seed: 1 },
  );
});

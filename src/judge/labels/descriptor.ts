import { z } from "zod";

const which = z.union([
  z.strictObject({ equals: z.union([z.string(), z.number(), z.boolean()]) }),
  z.strictObject({ at_least: z.number() }),
  z.strictObject({ at_most: z.number() }),
]);

/** `labels/public/<rubric>.yaml`: where a public set is and how its rows become labels. */
export const descriptorSchema = z.strictObject({
  name: z.string(),
  credit: z.string().describe("The people who made the labels."),
  licence: z.string(),
  files: z
    .array(
      z.strictObject({
        url: z.url({ protocol: /^https?$/ }).describe("A .csv, .tsv, .json or .tar.gz file."),
        sha256: z.string().regex(/^[0-9a-f]{64}$/),
        archive: z
          .strictObject({ rows: z.string(), documents: z.string() })
          .optional()
          .describe("In a .tar.gz: the table, and the file that names each row's document on the same line."),
      }),
    )
    .min(1),
  columns: z
    .array(
      z.strictObject({
        input: z.string().optional(),
        expected: z.string().optional(),
        output: z.string(),
        label: z.string(),
      }),
    )
    .min(1)
    .describe("One entry for each label that a row holds."),
  alternatives: z.string().optional().describe("What separates several expected answers."),
  drop: z.string().optional().describe("Leave out the rows in which this column is true."),
  together: z
    .int()
    .positive()
    .optional()
    .describe("Where documents are long: sample so many rows of a class from each."),
  pass: which,
  fail: which.describe("A row that is neither is left out."),
});
export type Descriptor = z.infer<typeof descriptorSchema>;

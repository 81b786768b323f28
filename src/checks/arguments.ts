import { z } from "zod";

/** Wherever a list goes, one value will do. */
export function oneOrMany<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.union([z.array(item).min(1, "The list is empty."), item.transform((one) => [one])]);
}

/** YAML reads `42` and `true` as other types, and people mean the text. */
export const phrase = z
  .union([z.string().min(1, "The text is empty."), z.number(), z.boolean()])
  .transform((value) => String(value));

/** The argument of a check that needs none. */
export const on = z.literal(true, 'Write true, or put the check under "not" for its opposite.');

export interface Bounds {
  min?: number;
  max?: number;
}

export const boundsShape = { min: z.number().optional(), max: z.number().optional() };

/** A rule about a whole mapping has nothing to add while one of its keys is wrong. */
export function isSound({ issues }: z.core.ParsePayload): boolean {
  return issues.length === 0;
}

export const boundsRules = [
  z.refine<Bounds>(({ min, max }) => min !== undefined || max !== undefined, {
    error: 'Give "min", "max" or both.',
    when: isSound,
  }),
  z.refine<Bounds>(({ min = -Infinity, max = Infinity }) => min <= max, '"min" is greater than "max".'),
];

export const bounds: z.ZodType<Bounds> = z
  .union([z.strictObject(boundsShape), z.tuple([z.number(), z.number()]).transform(([min, max]) => ({ min, max }))])
  .check(...boundsRules);

export function within(value: number, { min = -Infinity, max = Infinity }: Bounds): boolean {
  return value >= min && value <= max;
}

export function describeBounds({ min, max }: Bounds): string {
  if (min === undefined) return `at most ${max}`;
  if (max === undefined) return `at least ${min}`;
  return min === max ? `exactly ${min}` : `${min} to ${max}`;
}

/** A transform that reports what `compile` throws as a problem with the argument. */
export function compiledBy<In, Out>(compile: (value: In) => Out): (value: In, context: z.RefinementCtx) => Out {
  return (value, context) => {
    try {
      return compile(value);
    } catch (error) {
      context.addIssue({ code: "custom", message: (error as Error).message });
      return z.NEVER;
    }
  };
}

import { describe, expect, it, vi } from "vitest";
import { assertion } from "../../test/support/checks.ts";
import { functionAssertion } from "./function.ts";
import { verdictsOf } from "./score.ts";
import { unfailable } from "./unfailable.ts";

vi.mock("../core/limits.ts", async (original) => ({ LIMITS: { ...(await original<any>()).LIMITS, checkMs: 400 } }));

const score = (one, output: any = "a") => verdictsOf([one], { output, input: "", expected: "b", blocked: [] });

describe("a user's function", () => {
  it("gets the output and the expected value", async () => {
    expect(
      await score(functionAssertion(async (output, expected) => ({ pass: false, reason: output + expected }))),
    ).toEqual([{ pass: false, reason: "ab" }]);
    expect(await score(functionAssertion(() => true))).toEqual([{ pass: true, reason: "the check returned true" }]);
  });

  it("cannot change the output", async () => {
    const output = [2, 1];
    await score(
      functionAssertion((list) => list.sort().length === 2),
      output,
    );
    expect(output).toEqual([2, 1]);
  });

  it.each([undefined, null, 1, "true", ["a"], { pass: 1 }, { pass: true, reason: 1n }])(
    "may not return %o",
    async (answer) => {
      await expect(score(functionAssertion(() => answer as any))).rejects.toThrow("Return true, false or");
    },
  );

  it("rejects with what it throws", async () => {
    await expect(score(functionAssertion((output) => JSON.parse(output)))).rejects.toThrow(SyntaxError);
  });
});

describe("the deadline", () => {
  const loop = () => {
    for (;;);
  };
  const trap = `${"a".repeat(60)}!`;

  it.each([
    ["a loop", functionAssertion(loop)],
    ["a promise that never settles", functionAssertion(() => new Promise(() => {}))],
    ["a pattern", assertion("matches", "^(a+)+$")],
    ["a pattern without groups", assertion("occurs", { pattern: `${"a*".repeat(20)}b`, min: 1 })],
    ["a pattern in a schema", assertion("json_schema", { pattern: "^(a|a)*$" })],
  ])("stops %s", async (_, one) => {
    await expect(score(one, JSON.stringify(trap).slice(one.check === "json_schema" ? 0 : 1))).rejects.toThrow(
      "did not finish within 0.4 s",
    );
  });

  it("gives up on a check that overruns three times in a row", async () => {
    let calls = 0;
    const one = functionAssertion(() => new Promise(() => calls++));
    for (let trial = 0; trial < 5; trial++) await expect(score(one)).rejects.toThrow("did not finish");
    expect(calls).toBe(3);
  });
});

describe("unfailable", () => {
  const BANNED = /secret\d/;
  const aCase = (...assertions) =>
    ({ assertions, input: "x", subject: { kind: "api", request: { api: "prompt" } } }) as any;
  const made = (one) => (typeof one === "function" ? functionAssertion(one) : assertion(one[0], one[1]));

  it.each([
    [() => true],
    [async (_output) => ({ pass: true, reason: "fine" })],
    [(output) => output.length >= 0],
    [(output) => typeof output === "string"],
    [["matches", ".*"]],
    [["matches", "yes|"]],
    [["matches", "^[\\s\\S]*$"]],
    [["min_words", 0]],
    [["any", [{ contains: "a" }, { matches: "x?" }]]],
  ])("is true of %s", async (one) => {
    expect(await unfailable(aCase(made(one)))).toBe(true);
    expect(await unfailable(aCase(made(one), assertion("contains", "a")))).toBe(false);
  });

  it.each([
    [(output) => !BANNED.test(output)],
    [(output) => !output.includes("zebra")],
    [(output) => output !== "zebra"],
    [(output) => output.length < 5000],
    [(output, expected) => output !== expected],
    [BANNED.test.bind(/^[^☃]*$/)],
    [["not_contains", "zebra"]],
    [["max_words", 100000]],
    [["max_ms", 1e6]],
    [["no_blocked_requests", true]],
    [["matches", "^[^☃]*$"]],
    [["matches", "^(?!.*zebra)"]],
  ])("is false of %s", async (one) => {
    expect(await unfailable({ ...aCase(made(one)), expected: "y" })).toBe(false);
  });

  it("is false of a case that has only rubrics", async () => {
    expect(await unfailable(aCase())).toBe(false);
  });
});

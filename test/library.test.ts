import { expect, it, onTestFinished } from "vitest";
import { openBridge } from "../src/index.ts";
import NanoProvider from "../src/promptfoo.ts";
import { project } from "./support/project.ts";

it("gives a plain test a stability rate, or none", async () => {
  const nano = await openBridge({ profile: "mock", dir: project().dir });
  onTestFinished(nano.close);
  const [mixed, broken] = await Promise.all([
    nano.measure({ api: "summarizer", input: "A long text.", max_words: 2, mock: ["Short.", "Not short enough."] }),
    nano.measure({ input: "Hello?", expected: "Hi", mock: [{ throw: "UnknownError" }] }, { repeats: 3 }),
  ]);
  expect(mixed).toMatchObject({
    passed: 5,
    failed: 5,
    errored: 0,
    rate: 0.5,
    answered: expect.stringContaining("No model answered"),
  });
  expect(broken).toMatchObject({ errored: 3, rate: null, interval: null });
  await expect(nano.measure({ input: "a", max_word: 1 } as any)).rejects.toThrow('Did you mean "max_words"?');
});

it("answers promptfoo with an output or an error, and says what answered", async () => {
  const provider = new NanoProvider({
    config: {
      profile: "mock",
      basePath: project().dir,
      api: "writer",
      mock: ["Dear all", { throw: "UnknownError", message: "broke" }],
    },
  });
  onTestFinished(() => provider.cleanup());
  expect(provider.id()).toBe("nano-evals:mock");
  expect(await provider.callApi("A {{letter}}")).toMatchObject({
    output: "Dear all",
    metadata: { answered: expect.stringContaining("mock") },
  });
  expect(await provider.callApi("A letter", { repeatIndex: 1 })).toMatchObject({ error: "UnknownError: broke" });
});

import { compileAssertion } from "../../src/checks/compile.ts";
import { verdictsOf } from "../../src/checks/score.ts";

export function assertion(name: string, argument) {
  const compiled = compileAssertion(name, argument);
  if (compiled.problems) throw new Error(compiled.problems.map(({ message }) => message).join("\n"));
  return compiled.assertion;
}

export async function verdict(name: string, argument, output, evidence = {}) {
  return (await verdictsOf([assertion(name, argument)], { output, input: "", blocked: [], ...evidence }))[0];
}

import { resolve } from "node:path";
import { command } from "../command.ts";

const NEXT = `
Try it with scripted replies:  npx nano-evals run --profile mock
Set up Gemini Nano:            npx nano-evals doctor --fix
Open the dashboard:            npx evalite watch`;

export default command("init", "Add a first golden set to a web app. It overwrites nothing.", ["init", "init --ci"])
  .option("--ci", "also write the GitHub Actions workflows")
  .action(async ({ dir, ci }: { dir: string; ci?: boolean }) => {
    const { scaffold } = await import("../scaffold.ts");
    console.log([...scaffold(resolve(dir), ci ?? false), NEXT].join("\n"));
  });

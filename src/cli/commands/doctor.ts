import { resolve } from "node:path";
import { InputError } from "../../core/problem.ts";
import { EXIT_CODES } from "../../core/status.ts";
import { command } from "../command.ts";

interface Flags {
  dir: string;
  profile?: string;
  channel?: string;
  fix?: boolean;
  yes?: boolean;
  json?: boolean;
}

export default command("doctor", "Check the browser, the machine, the model and the judge, and say how to mend them.", [
  "doctor",
  "doctor --fix",
  "doctor --profile chrome-beta --fix --yes",
])
  .option("--profile <name>", "the profile to check (default: NANO_EVALS_PROFILE, else chrome)")
  .option("--channel <name>", "check this browser in place of the profile's")
  .option("--fix", "download the model, the language packs and the judge, after asking")
  .option("--yes", "download without asking")
  .option("--json", "print the findings and the fingerprint as JSON, and nothing else")
  .action(async (flags: Flags) => {
    const [{ CHANNELS }, { whatAnswered }, { suggest }, { loadProfile }, { examine }, { terminalClinic }] =
      await Promise.all([
        import("../../core/profile.ts"),
        import("../../core/fingerprint.ts"),
        import("../../core/suggest.ts"),
        import("../../project/load-profile.ts"),
        import("../../doctor/examine.ts"),
        import("../clinic.ts"),
      ]);
    const channel = CHANNELS.find((name) => name === flags.channel);
    if (flags.channel && !channel)
      throw new InputError(`Unknown channel "${flags.channel}". ${suggest(flags.channel, CHANNELS)}`);
    const dir = resolve(flags.dir);
    const profile = { ...(await loadProfile(dir, flags.profile)), ...(channel && { channel }) };
    const clinic = terminalClinic(flags);
    const fingerprint = await examine(dir, profile, clinic);
    const ready = clinic.findings.every(({ status }) => status !== "problem");
    const run = `npx nano-evals run${profile.name === "chrome" ? "" : ` --profile ${profile.name}`}`;
    if (flags.json)
      console.log(JSON.stringify({ ready, profile: profile.name, fingerprint, findings: clinic.findings }));
    else
      console.log(
        ready ? `\n${whatAnswered(fingerprint)}\nReady: ${run}` : "\nNot ready. Mend each ✗ and run this again.",
      );
    process.exitCode = ready ? EXIT_CODES.passed : EXIT_CODES.inconclusive;
  });

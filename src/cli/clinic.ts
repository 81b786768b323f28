import colours from "picocolors";
import { printable } from "../core/text.ts";
import type { Clinic, Finding } from "../doctor/finding.ts";
import { Progress } from "./progress.ts";

const MARKS = { ok: colours.green("✓"), note: colours.yellow("!"), problem: colours.red("✗") };

async function confirmed(question: string, yes: boolean): Promise<boolean> {
  if (yes || !process.stdin.isTTY) {
    console.error(`${question} ${yes ? "Yes." : "Not without --yes, since there is no terminal to ask in."}`);
    return yes;
  }
  const { confirm } = await import("@clack/prompts");
  return (await confirm({ message: question, output: process.stderr })) === true;
}

/** The doctor's dealings with a terminal. `findings` is all that it has reported. */
export function terminalClinic(flags: {
  fix?: boolean;
  yes?: boolean;
  json?: boolean;
}): Clinic & { findings: Finding[] } {
  const findings: Finding[] = [];
  const bar = new Progress();
  return {
    findings,
    report(finding) {
      findings.push(finding);
      if (flags.json) return;
      const { status, subject, detail, fix } = finding;
      console.log(`${MARKS[status]} ${printable(subject).padEnd(17)} ${printable(detail)}`);
      if (fix) console.log(`  → ${printable(fix)}`);
    },
    allows: flags.fix ? (question) => confirmed(question, flags.yes ?? false) : undefined,
    progress(what, share) {
      if (share === undefined) bar.clear();
      else bar.update(`percent of ${printable(what)}`, Math.floor(share * 100), 100);
    },
  };
}

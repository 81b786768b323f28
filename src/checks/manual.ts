import { stringify } from "yaml";
import { CHECKS } from "./registry.ts";

const TABLE = /(?<=<!-- checks -->\n).*?(?=<!-- \/checks -->)/s;

/** The text of docs/checks.md with its table written anew from the definitions. */
export function withChecksTable(page: string): string {
  const rows = CHECKS.map(({ name, example, summary }) => {
    const argument = stringify(example, { collectionStyle: "flow", lineWidth: 0 }).trim();
    return `| \`${name}: ${argument.replaceAll("|", "\\|")}\` | ${summary} |\n`;
  });
  return page.replace(TABLE, () => `| Check | Passes when |\n| --- | --- |\n${rows.join("")}`);
}

import { NANO_LANGUAGES } from "../text/languages.ts";

interface Calendar {
  /** Lower-case names, each with what it stands for. */
  months: Map<string, string>;
  shortMonths: Map<string, string>;
  days: Map<string, string>;
}

let names: Calendar | undefined;

function build(): Calendar {
  const built: Calendar = { months: new Map(), shortMonths: new Map([["sept", "9"]]), days: new Map() };
  for (const language of NANO_LANGUAGES) {
    const name = (options: Intl.DateTimeFormatOptions): ((time: number) => string) => {
      const { format } = new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" });
      return (time) => format(time).toLowerCase().replace(/\.$/, "");
    };
    const [long, short, weekday] = [name({ month: "long" }), name({ month: "short" }), name({ weekday: "long" })];
    // Japanese months are numbers.
    for (let month = 0; month < 12 && language !== "ja"; month++) {
      built.months.set(long(Date.UTC(2024, month)), String(month + 1));
      built.shortMonths.set(short(Date.UTC(2024, month)), String(month + 1));
    }
    for (let day = 1; day <= 7; day++)
      built.days.set(weekday(Date.UTC(2024, 0, day)).replace(/曜日$/, "曜"), `weekday ${day}`);
    const relative = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
    for (const unit of ["day", "week", "month", "year"] as const) {
      for (const offset of unit === "day" ? [-1, 0, 1] : [-1, 1]) {
        built.days.set(relative.format(offset, unit).toLowerCase().replace("’", "'"), `${unit} ${offset}`);
      }
    }
  }
  built.days.set("tonight", "day 0").set("本日", "day 0");
  return built;
}

/** The names of months and days in the languages that Nano writes, from the runtime's own locale data. */
export function calendar(): Calendar {
  names ??= build();
  return names;
}

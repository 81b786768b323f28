// Prints how often an `allowed_new_failures: 0` gate raises an alarm, and exits 1 when a target is missed.
import { allLoseATenth, oneFallsTo, type Scenario, simulate, unchanged } from "./gates-simulation.ts";

const SEED = 1;

const COLUMNS = [false, true].flatMap((quick) => [30, 200].map((cases) => ({ cases, quick })));
type Column = (typeof COLUMNS)[number];

interface Row {
  name: string;
  scenario: Scenario;
  figure: "alarms" | "calls";
  /** More where the figure lies near its target. */
  runs: number;
  target: string;
  holds(figure: number, column: Column): boolean;
}

const catches = (rate: number, least: number, runs: number): Row => ({
  name: `Catches 0.99 → ${rate}`,
  scenario: oneFallsTo(rate),
  figure: "alarms",
  runs,
  target: `at least ${least}%`,
  holds: (share) => share >= least / 100,
});

const ROWS: Row[] = [
  {
    name: "False alarms per run",
    scenario: unchanged,
    figure: "alarms",
    runs: 1000,
    target: "at most 5%",
    holds: (x) => x <= 0.05,
  },
  catches(0, 99, 400),
  catches(0.2, 90, 400),
  catches(0.5, 65, 2000),
  {
    name: "Catches every case losing a tenth",
    scenario: allLoseATenth,
    figure: "alarms",
    runs: 400,
    target: "at least 99% at 200 cases",
    holds: (share, { cases }) => cases < 200 || share >= 0.99,
  },
  {
    name: "Model calls a case, nothing changed",
    scenario: unchanged,
    figure: "calls",
    runs: 1000,
    target: "at most 3.3 with `--quick`",
    holds: (calls, { quick }) => !quick || calls <= 3.3,
  },
];

const measured = new Map<Scenario, ReturnType<typeof simulate>[][]>();
const line = (cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);

line(["", "Target", "Runs", ...COLUMNS.map(({ cases, quick }) => `${cases} cases${quick ? ", `--quick`" : ""}`)]);
line(Array(COLUMNS.length + 3).fill("---"));
for (const { name, scenario, figure, runs, target, holds } of ROWS) {
  const results =
    measured.get(scenario) ??
    COLUMNS.map((column) => [30, 10].map((reference) => simulate({ ...column, reference, runs }, scenario, SEED)));
  measured.set(scenario, results);
  const cells = results.map((pair, i) => {
    const [full, thin] = pair.map((result) => result[figure]) as [number, number];
    const shown = (value: number): string => (figure === "calls" ? value.toFixed(2) : `${(value * 100).toFixed(1)}%`);
    const met = holds(full, COLUMNS[i] as Column);
    if (!met) process.exitCode = 1;
    return `${shown(full)} (${shown(thin)})${met ? "" : " MISSED"}`;
  });
  line([name, target, String(runs), ...cells]);
}
console.log(`\nSeed ${SEED}. The reference has 30 trials a case (10 in brackets).`);
for (const least of [0.75, 0.9]) {
  const calls = [30, 200].map((cases) =>
    simulate({ cases, reference: 30, quick: true, runs: 200, least }, unchanged, SEED).calls.toFixed(1),
  );
  console.log(
    `With a least pass rate of ${least} too, \`--quick\` makes ${calls.join(" and ")} calls a case at 30 and 200 cases.`,
  );
}

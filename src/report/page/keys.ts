import { href } from "./route.ts";

export const SHORTCUTS = [
  ["/", "search"],
  ["j k", "next and previous row"],
  ["← →", "trials"],
  ["t", "light or dark"],
];

export function toggleTheme(): void {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
}

function stepRow(by: number): void {
  const rows = [...document.querySelectorAll<HTMLElement>("a.row")];
  rows[Math.max(0, rows.indexOf(document.activeElement as HTMLElement) + by)]?.focus();
}

function stepTrial(side: "previousElementSibling" | "nextElementSibling"): void {
  (document.querySelector(".trials [aria-current]")?.[side] as HTMLElement | null)?.click();
}

function search(): void {
  const field = document.getElementById("search");
  if (field) field.focus();
  else location.hash = href({ view: "cases", at: "search" });
}

const ACTIONS = new Map<string, () => void>([
  ["/", search],
  ["j", () => stepRow(1)],
  ["k", () => stepRow(-1)],
  ["t", toggleTheme],
  ["ArrowLeft", () => stepTrial("previousElementSibling")],
  ["ArrowRight", () => stepTrial("nextElementSibling")],
]);

export function onKey(event: KeyboardEvent): void {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  if (altKey || ctrlKey || metaKey) return;
  if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) {
    if (target.id === "search" && key === "Enter") stepRow(1);
    else return;
  } else if (ACTIONS.has(key)) ACTIONS.get(key)?.();
  else return;
  // The arrows go on scrolling a wide table.
  if (!key.startsWith("Arrow")) event.preventDefault();
}

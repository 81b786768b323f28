import { type JSX, render } from "preact";
import { count, printable } from "../core/text.ts";
import "./review.css";
import type { ReviewItem } from "./review-item.ts";
import { ReviewPage } from "./review-state.ts";

const page = new ReviewPage(() => render(<App />, document.getElementById("app") as HTMLElement));
const field = (): HTMLInputElement | null => document.querySelector("#rationale");

function decide(outcome: "pass" | "fail"): void {
  page.decide(outcome);
  // At once, so that no letter of the rationale is taken for a key.
  field()?.focus();
}

const KEYS: Record<string, () => void> = {
  p: () => decide("pass"),
  f: () => decide("fail"),
  r: () => page.toggleReusable(),
  b: () => page.keepAsBad(),
  n: () => page.nextUndecided(),
  arrowleft: () => page.move(-1),
  arrowright: () => page.move(1),
};

function Key({
  name,
  shown,
  children,
  on,
}: {
  name: string;
  shown?: string;
  children: string;
  on?: boolean;
}): JSX.Element {
  return (
    <button type="button" class={name} aria-pressed={on} onClick={KEYS[name]}>
      <kbd>{shown ?? name.toUpperCase()}</kbd> {children}
    </button>
  );
}

function Text({ title, text }: { title: string; text?: string }): JSX.Element | null {
  if (text === undefined) return null;
  return (
    <section>
      <h2>{title}</h2>
      <p class="text" dir="auto">
        {printable(text) || <em>(empty)</em>}
      </p>
    </section>
  );
}

function judgeSays({ decision, judgement, validated }: ReviewItem): string {
  if (!decision) return "The judge's verdict stays hidden until you decide.";
  if (!judgement) return "The judge has not graded this.";
  const { outcome, rationale, error } = judgement;
  return `The ${validated ? "" : "unvalidated "}judge: ${outcome === "doubt" ? "in doubt" : outcome.toUpperCase()}. ${rationale ?? error ?? ""}`;
}

function App(): JSX.Element {
  const { overview, item, position, notice } = page.state;
  const status = (
    <p role="status" class={notice?.bad ? "problem" : "muted"}>
      {notice?.text}
    </p>
  );
  if (!overview || !item) return status;
  const done = overview.decided.filter(Boolean).length;
  return (
    <main>
      <header>
        <progress max={overview.decided.length} value={done} aria-label="Decided" />
        <p class="muted">
          Output {position + 1} of {overview.decided.length} · {done} decided · {item.case} · {item.rubric}
        </p>
        <h1>{printable(item.question)}</h1>
      </header>
      <div class="texts">
        <Text title="Input" text={item.input} />
        <Text title={`Output, from ${count(item.trials, "trial")}`} text={item.output} />
        <Text title="Expected" text={item.expected} />
      </div>
      <nav>
        <Key name="p" on={item.decision?.outcome === "pass"}>
          Yes: PASS
        </Key>
        <Key name="f" on={item.decision?.outcome === "fail"}>
          No: FAIL
        </Key>
        <Key name="r" on={page.reusable}>
          Reusable as a label
        </Key>
        <Key name="b">Keep as a bad example</Key>
      </nav>
      <input
        id="rationale"
        key={position}
        aria-label="Rationale"
        placeholder="Why? Enter saves and goes on; Esc saves and stays."
        autocomplete="off"
        defaultValue={item.decision?.rationale}
        onBlur={(event) => page.explain(event.currentTarget.value, position, false)}
      />
      <p id="judge">{printable(judgeSays(item))}</p>
      {status}
      <nav>
        <Key name="arrowleft" shown="←">
          Back
        </Key>
        <Key name="arrowright" shown="→">
          Forward
        </Key>
        <Key name="n">Next undecided</Key>
      </nav>
      <footer class="muted">
        {item.needed && <p id="needed">{item.needed}.</p>}
        <p>
          Deciding as {overview.by}. Run {overview.run}. {overview.answered}
        </p>
      </footer>
    </main>
  );
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const input = field();
  if (input && event.target === input) {
    if (event.key === "Enter") page.explain(input.value, page.state.position, true);
    if (event.key === "Enter" || event.key === "Escape") input.blur();
    return;
  }
  const key = event.key.toLowerCase();
  // A key that is held down would decide outputs that nobody has read.
  if (!Object.hasOwn(KEYS, key) || (event.repeat && key.length === 1)) return;
  event.preventDefault();
  KEYS[key]?.();
});

page.open();

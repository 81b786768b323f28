import { type JSX, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { decisionOf } from "../wording.ts";
import { CaseView } from "./case.tsx";
import { Cases } from "./cases.tsx";
import { Changes } from "./changes.tsx";
import { assessment, data, rowOf } from "./data.ts";
import { GateView } from "./gate.tsx";
import { onKey, SHORTCUTS, toggleTheme } from "./keys.ts";
import { Overview } from "./overview.tsx";
import { when } from "./parts.tsx";
import { currentRoute, href, type Route } from "./route.ts";
import { RunView } from "./run.tsx";
import "./base.css";
import "./parts.css";
import "./pictures.css";

const { comparison, gates } = assessment;
const TABS = { "": "Overview", cases: "Cases", ...(comparison && { changes: "Changes" }), run: "Run" };

function tabOf(route: Route): string {
  return route.case || route.feature || route.slice ? "cases" : (route.view ?? "");
}

function View({ route, loaded }: { route: Route; loaded: boolean }): JSX.Element {
  const row = rowOf.get(route.case ?? "");
  const gate = gates.find(({ name }) => name === route.gate);
  if (row) return <CaseView row={row} route={route} loaded={loaded} />;
  if (gate) return <GateView gate={gate} />;
  if (route.case || route.gate) return <p class="none">This run has no “{route.case ?? route.gate}”.</p>;
  if (tabOf(route) === "cases") return <Cases route={route} />;
  if (route.view === "changes" && comparison) return <Changes comparison={comparison} />;
  return route.view === "run" ? <RunView /> : <Overview />;
}

function App(): JSX.Element {
  const [route, setRoute] = useState(currentRoute);
  const [loaded, setLoaded] = useState(false);
  const page = [tabOf(route), route.gate, route.case].join();
  useLayoutEffect(() => {
    addEventListener("hashchange", () => setRoute(currentRoute()));
    addEventListener("DOMContentLoaded", () => setLoaded(true));
    addEventListener("keydown", onKey);
  }, []);
  useLayoutEffect(() => scrollTo(0, 0), [page, route.feature, route.slice]);
  useLayoutEffect(() => {
    const target = document.getElementById(route.at ?? "");
    target?.scrollIntoView({ block: "nearest" });
    target?.focus();
    target?.classList.add("target");
    return () => target?.classList.remove("target");
  }, [page, route.at, loaded]);
  return (
    <>
      <header class="bar">
        <a class="brand" href={href({})}>
          nano-evals
        </a>
        <nav aria-label="Views">
          {Object.entries(TABS).map(([view, label]) => (
            <a key={view} class="tab" href={href({ view })} aria-current={view === tabOf(route) ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <button type="button" onClick={toggleTheme} aria-label="Switch between light and dark">
          ◐
        </button>
      </header>
      <p class={`answered ${data.fingerprint.standIn ? "stand-in" : ""}`}>
        <a href={href({ view: "run" })}>{data.answered}</a>
        <span>{`${data.header.profile} · ${when(data.header.started)}`}</span>
      </p>
      <main key={page}>
        <View route={route} loaded={loaded} />
      </main>
      <footer>
        {SHORTCUTS.map(([key, action]) => (
          <span key={key}>
            <kbd>{key}</kbd> {action}
          </span>
        ))}
      </footer>
    </>
  );
}

document.title = `${decisionOf(assessment, data.fingerprint)} · ${data.header.profile} · nano-evals`;
render(<App />, document.getElementById("app") as HTMLElement);

// The workshop's page.
import { latest } from "../api.js";
import { el, fill } from "../dom.js";
import { makeFrame, makeTabs } from "../editor/opening.js";
import { ask, refresh, store } from "../editor/store.js";
import { bench, notice, save } from "./bench.js";
import { designerPane } from "./designer.js";
import { advicePane, oddsPane } from "./odds.js";
import { plannerPane } from "./planner.js";
import { simulationPane } from "./simulation.js";

// Each pane, and the form that it needs from the server.
const PANES = {
  Designer: [designerPane],
  Programming: [advicePane, "advice"],
  Odds: [oddsPane, "odds"],
  Simulate: [simulationPane, "simulate"],
  Plan: [plannerPane, "plan"],
};
const words = "Design missiles, work out the odds, and test a scenario. Choose one to work on: its ships and house rules are used throughout.";
const frame = makeFrame(document.querySelector("#workshop"), "The workshop", words, el("a.button.quiet.small", { href: "/editor" }, "Edit"));

function choose(tab) {
  bench.kept.tab = tab;
  save();
  bench.redraw();
}

const showTabs = makeTabs(Object.keys(PANES), choose);

bench.redraw = latest(async () => {
  // A tab can be chosen before the forms have come; their coming redraws.
  if (!bench.questions) return;
  const { fields } = bench.questions;
  const offered = Object.keys(PANES).filter((name) => fields[PANES[name][1]]?.length !== 0);
  const tab = offered.includes(bench.kept.tab) ? bench.kept.tab : offered[0];
  const [pane, form] = PANES[tab];
  showTabs(tab, () => null);
  for (const button of document.querySelectorAll("[data-tab]")) button.hidden = !offered.includes(button.dataset.tab);
  const unsound = form && !fields[form];
  fill(document.querySelector("#pane"), unsound ? notice("This needs a scenario with no faults.", store.review.faults[0].message) : await pane());
});

store.listeners.push(async () => {
  if (!frame()) return;
  bench.questions = await ask("/api/workshop/questions");
  bench.redraw();
});
refresh();

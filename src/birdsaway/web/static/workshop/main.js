// The workshop's page.
import { latest } from "../api.js";
import { el, fill, find } from "../dom.js";
import { makeTabs, startFrame } from "../editor/frame.js";
import { ask, rebuild, start, state, subscribe } from "../editor/store.js";
import { designerPane } from "./designer.js";
import { advicePane, oddsPane } from "./odds.js";
import { notice, saveSettings } from "./panes.js";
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
const words =
  "Design missiles, work out the odds, and test a scenario. Choose one to work on: its ships and house rules are used throughout.";
startFrame(find("#workshop"), "The workshop", words, [
  el("a.button.quiet.small", { href: "/editor" }, "Edit"),
]);

function choose(tab) {
  state.settings.tab = tab;
  saveSettings();
  rebuild();
}

const showTabs = makeTabs(Object.keys(PANES), choose);

const showPane = latest(async () => {
  const now = JSON.stringify(state.draft);
  if (now !== asked) state.questions = await ask("/api/workshop/questions");
  asked = now;
  const { fields } = state.questions;
  const offered = Object.keys(PANES).filter((name) => fields[PANES[name][1]]?.length !== 0);
  const tab = offered.includes(state.settings.tab) ? state.settings.tab : offered[0];
  const [pane, form] = PANES[tab];
  showTabs(tab, () => null);
  for (const button of find("#tabs").querySelectorAll("button"))
    button.hidden = !offered.includes(button.dataset.tab ?? "");
  const unsound = form && !fields[form];
  fill(
    find("#pane"),
    unsound
      ? notice("This needs a scenario with no faults.", state.review.faults[0].message)
      : await pane(),
  );
});

/** The revision that the pane was built for, and the draft that `questions` are about. */
let built = -1;
let asked = "";

subscribe(({ mode, revision }) => {
  if (mode === "forms" && revision !== built) {
    built = revision;
    showPane();
  }
});
start();

// The workshop's page.

import { startFrame } from "../editor/frame.js";
import { start, state, watch } from "../editor/store.js";
import { remember } from "../storage.js";
import { faultList } from "../ui/form.js";
import { tabStrip } from "../ui/parts.js";
import { h } from "../ui/tags.js";
import { designerPane } from "./designer.js";
import { advicePane, oddsPane } from "./odds.js";
import { FORMS, keep, lacking, offeredTabs, openTab, questions } from "./panes.js";
import { plannerPane } from "./planner.js";
import { simulationPane } from "./simulation.js";

/** @type {Record<string, (review: Api.DraftReview) => Child>} */
const PANES = {
  Designer: designerPane,
  Programming: advicePane,
  Odds: oddsPane,
  Simulate: simulationPane,
  Plan: plannerPane,
};

/** @type {(tab: string, review: Api.DraftReview) => Child} */
function pane(tab, review) {
  if (!FORMS[tab] || questions.value?.fields[FORMS[tab]]) return PANES[tab](review);
  if (!questions.value) return faultList(questions.faults);
  return lacking("This needs a scenario with no faults.", review.faults[0]?.message);
}

startFrame({
  title: "The workshop",
  words:
    "Design missiles, work out the odds, and test a scenario. Choose one to work on: its ships and house rules are used throughout.",
  tools: h("a.button.quiet.small", { href: "/editor" }, "Edit"),
  forms(review) {
    const strip = tabStrip(offeredTabs(), openTab(), (tab) => keep("tab", tab));
    const body = h(
      "div",
      { id: "pane", key: openTab(), role: "tabpanel" },
      pane(openTab(), review),
    );
    return h("main.page.stack.loose", { id: "workshop" }, strip, body);
  },
});

const rememberSettings = () => remember("workshop", state.settings);
watch(() => [state.settings], rememberSettings);
start();

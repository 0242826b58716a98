// The workshop's page.
import { startFrame } from "../editor/frame.js";
import { start, state, watch } from "../editor/store.js";
import { remember } from "../storage.js";
import { faultList } from "../ui/form.js";
import { tabPanel, tabStrip, wrapEach } from "../ui/parts.js";
import { h, row } from "../ui/tags.js";
import { designerPane } from "./designer.js";
import { advicePane, oddsPane } from "./odds.js";
import { FORMS, fieldsOf, keep, offeredTabs, openTab, questions } from "./panes.js";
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
  if (FORMS[tab] && !questions.value) return faultList(questions.faults);
  if (FORMS[tab] && !questions.value?.fields[FORMS[tab]])
    return lacking("This needs a scenario with no faults.", review.faults[0]?.message);
  if (tab === "Odds" && !Object.keys(state.draft.missiles).length)
    return lacking("This scenario has no missile design yet.");
  if (tab === "Plan" && !fieldsOf("plan")[0].options.length)
    return lacking("No ship in this scenario carries a missile yet.");
  return PANES[tab](review);
}

startFrame({
  title: "The workshop",
  words:
    "Design missiles, work out the odds, and test a scenario. Choose one to work on: its ships and house rules are used throughout.",
  tools: h("a.button.quiet.small", { href: "/editor" }, "Edit"),
  forms(review) {
    const strip = tabStrip(offeredTabs(), openTab(), (tab) => keep("tab", tab));
    const body = tabPanel("div", openTab(), pane(openTab(), review));
    return h("main.page.stack.loose", { id: "workshop" }, strip, body);
  },
});

const rememberSettings = () => remember("workshop", state.settings);
watch(() => [state.settings], rememberSettings);
start();

/** @param {string[]} words Say what a pane lacks, and offer the editor. */
function lacking(...words) {
  const link = h("a.button", { href: "/editor" }, "Go to the editor");
  return h(".card.stack.notice", wrapEach("p", words), row(link));
}

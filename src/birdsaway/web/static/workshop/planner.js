// The planner: the fewest or cheapest missiles that disable a target.

import { change } from "../editor/store.js";
import { button, once } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { figure, notes, percent, span } from "./charts.js";
import { jobPane } from "./jobs.js";
import { fieldsOf, lacking } from "./panes.js";

/** @import {Plan, Plans} from "#api" */
/** @import {Child} from "../ui/patch.js" */

/** @param {number} count */
const missiles = (count) => `${count} ${count === 1 ? "missile" : "missiles"}`;

/** @type {(found: Plans, fresh: boolean) => Child} */
function showPlans(found, fresh) {
  /** @param {Plan} plan */
  const use = (plan) =>
    once(() =>
      change(
        { do: "add orders", toml: plan.orders },
        `${found.ship} now has these orders in the scenario.`,
      ),
    );
  /** @type {(plan: Plan, index: number) => Child} */
  const card = (plan, index) =>
    h(
      index || !found.reached ? ".card.stack.plan" : ".card.stack.plan.best",
      h(
        ".row.line",
        h(".grow", h("h2", missiles(plan.missiles)), h("p", plan.words)),
        h(
          ".number",
          h("p.big", percent(plan.disabled)),
          h("p.dim.small", span(plan.disabled_interval)),
        ),
      ),
      h(
        ".row",
        h(
          "p.dim.small.lead",
          `Cost, in ${found.cost_unit}: ${figure(plan.cost)} · mean damage ${figure(plan.mean_damage)} ${found.damage_unit} · ${figure(plan.trials)} fresh battles`,
        ),
        fresh && plan.orders && button(".small", "Put these orders in the scenario", use(plan)),
      ),
      plan.orders && h("details", h("summary.small", "The orders"), h("pre.scroll", plan.orders)),
    );
  const near = found.near_miss;
  return [
    h(
      ".stack.tight",
      h("h2", `${found.ship} against ${found.target}`),
      h(
        found.reached ? "p.good" : "p.warn",
        found.reached
          ? `${percent(found.chance)} is within reach.`
          : `${percent(found.chance)} is out of reach. This is the best that was found.`,
      ),
    ),
    h(".stack", found.plans.map(card)),
    h(
      ".stack.tight",
      notes([
        near &&
          `The best smaller salvo, ${missiles(near.missiles)}, gives ${percent(near.disabled)}: ${near.words}`,
        `With no launch at all: ${percent(found.without.disabled)}.`,
        `${figure(found.tried)} salvos were tried in ${figure(found.battles)} battles, with seed ${found.seed}. Each range is a 95% interval.`,
      ]),
    ),
  ];
}

const planning = jobPane({
  name: "plan",
  words:
    "Search a ship's magazine for the salvo that disables a target, by flying each in whole battles.",
  verb: "Find a salvo",
  waiting: "The best salvos will be shown here, with their orders.",
  show: ({ result }, fresh) => showPlans(/** @type {Plans} */ (result), fresh),
});

export const plannerPane = () =>
  fieldsOf("plan")[0].options.length
    ? planning()
    : lacking("No ship in this scenario carries a missile yet.");

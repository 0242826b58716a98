// The planner: the fewest or cheapest missiles that disable a target.
import { once } from "../api.js";
import { el } from "../dom.js";
import { change, state } from "../editor/store.js";
import { figure, notes, percent, span } from "./charts.js";
import { jobPane } from "./jobs.js";
import { notice } from "./panes.js";

const missiles = (count) => `${count} ${count === 1 ? "missile" : "missiles"}`;

function showPlans(found, _, fresh) {
  const use = (plan) =>
    once(() =>
      change(
        { do: "add orders", toml: plan.orders },
        { words: `${found.ship} now has these orders in the scenario.` },
      ),
    );
  const card = (plan, index) =>
    el(
      index || !found.reached ? ".card.stack.plan" : ".card.stack.plan.best",
      el(
        ".row.line",
        el(".grow", el("h2", missiles(plan.missiles)), el("p", plan.words)),
        el(
          ".number",
          el("p.big", percent(plan.disabled)),
          el("p.dim.small", span(plan.disabled_interval)),
        ),
      ),
      el(
        ".row",
        el(
          "p.dim.small.lead",
          `Cost, in ${found.cost_unit}: ${figure(plan.cost)} · mean damage ${figure(plan.mean_damage)} ${found.damage_unit} · ${figure(plan.trials)} fresh battles`,
        ),
        fresh &&
          plan.orders &&
          el("button.small", { onclick: use(plan) }, "Put these orders in the scenario"),
      ),
      plan.orders &&
        el("details", el("summary.small", "The orders"), el("pre.scroll", plan.orders)),
    );
  const near = found.near_miss;
  return [
    el(
      ".stack.tight",
      el("h2", `${found.ship} against ${found.target}`),
      el(
        found.reached ? "p.good" : "p.warn",
        found.reached
          ? `${percent(found.chance)} is within reach.`
          : `${percent(found.chance)} is out of reach. This is the best that was found.`,
      ),
    ),
    el(".stack", found.plans.map(card)),
    el(
      ".stack.tight",
      notes(
        [
          near &&
            `The best smaller salvo, ${missiles(near.missiles)}, gives ${percent(near.disabled)}: ${near.words}`,
          `With no launch at all: ${percent(found.without.disabled)}.`,
          `${figure(found.tried)} salvos were tried in ${figure(found.battles)} battles, with seed ${found.seed}. Each range is a 95% interval.`,
        ].filter(Boolean),
      ),
    ),
  ];
}

export function plannerPane() {
  if (!state.questions.fields.plan[0].options.length)
    return notice("No ship in this scenario carries a missile yet.");
  return jobPane("plan", {
    words:
      "Search a ship's magazine for the salvo that disables a target, by flying each in whole battles.",
    verb: "Find a salvo",
    waiting: "The best salvos will be shown here, with their orders.",
    show: showPlans,
  });
}

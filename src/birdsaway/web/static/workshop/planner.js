// The planner: the fewest or cheapest missiles that disable a target.
import { change } from "../editor/store.js";
import { h, inline, note, row, smallButton, stack, tight } from "../ui/tags.js";
import { counted } from "../words.js";
import { figure, percent, span } from "./charts.js";
import { jobPane } from "./jobs.js";

/** @type {(found: Api.Plans, fresh: boolean) => Child} */
function showPlans(found, fresh) {
  const { ship, reached, near_miss: near } = found;
  const cards = found.plans.map((plan, index) => {
    const { orders: toml } = plan;
    const use = () =>
      change({ do: "add orders", toml }, `${ship} now has these orders in the scenario.`);
    const title = h(".grow", h("h2", counted(plan.missiles, "missile")), h("p", plan.words));
    const chance = [h("p.big", percent(plan.disabled)), note(span(plan.disabled_interval))];
    const cost = `Cost, in ${found.cost_unit}: ${figure(plan.cost)} · mean damage ${figure(plan.mean_damage)} ${found.damage_unit} · ${figure(plan.trials)} fresh battles`;
    const offer = fresh && toml && smallButton("Put these orders in the scenario", use);
    return h(
      index || !reached ? ".card.stack.plan" : ".card.stack.plan.best",
      inline(title, h(".number", chance)),
      row(h("p.dim.small.lead", cost), offer),
      toml && h("details", h("summary.small", "The orders"), h("pre.scroll", toml)),
    );
  });
  const verdict = reached
    ? h("p.good", `${percent(found.chance)} is within reach.`)
    : h("p.warn", `${percent(found.chance)} is out of reach. This is the best that was found.`);
  const notes = [
    near &&
      `The best smaller salvo, ${counted(near.missiles, "missile")}, gives ${percent(near.disabled)}: ${near.words}`,
    `With no launch at all: ${percent(found.without.disabled)}.`,
    `${figure(found.tried)} salvos were tried in ${figure(found.battles)} battles, with seed ${found.seed}. Each range is a 95% interval.`,
  ];
  const heading = tight(h("h2", `${ship} against ${found.target}`), verdict);
  return [heading, stack(cards), tight(notes.map((words) => words && note(words)))];
}

export const plannerPane = jobPane({
  name: "plan",
  words:
    "Search a ship's magazine for the salvo that disables a target, by flying each in whole battles.",
  verb: "Find a salvo",
  waiting: "The best salvos will be shown here, with their orders.",
  show: ({ result }, fresh) => showPlans(/** @type {Api.Plans} */ (result), fresh),
});

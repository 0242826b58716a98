// Many whole battles, alone or for each value of one figure.
import { latest, Refused } from "../api.js";
import { download, el, fill, picture } from "../dom.js";
import { ownField } from "../editor/parts.js";
import { ask, state } from "../editor/store.js";
import { buildForm } from "../form.js";
import { bars, figure, notes, percent, span } from "./charts.js";
import { jobPane } from "./jobs.js";
import { saveSettings } from "./panes.js";
import { grid } from "./sheet.js";

const estimate = (label, chance, interval) => ({ label, chance, interval, words: span(interval) });

function showSimulation(found) {
  const ships = Object.entries(found.ships);
  const wins = [...Object.entries(found.wins), ["A draw", found.draws]].map(([side, won]) =>
    estimate(side, won.chance, won.interval),
  );
  const damage = ([name, ship]) => [
    name,
    figure(ship.mean_damage),
    span(ship.mean_damage_interval, figure),
    ship.hull ? figure(ship.hull) : "not kept",
  ];
  const fates = Object.entries(found.fates).map(([label, fate]) => ({
    label,
    chance: fate.share,
    words: `${figure(fate.per_battle)} a battle`,
  }));
  const trial = (kind, { seed, winner, disabled }) =>
    `${kind} battle has seed ${seed}: ${winner ? `${winner} won` : "a draw"}, with ${disabled.join(", ") || "no ship"} disabled.`;
  return [
    el(
      ".stack.tight",
      el("h2", `${figure(found.trials)} battles`),
      el(
        "p.dim.small",
        `Seed ${found.seed}. Each range is a 95% interval; the widest is ±${(found.precision * 100).toFixed(1)} points.`,
      ),
    ),
    !found.launched &&
      el(
        "p.warn",
        "No missile was launched. Give a side a computer captain, or write orders in the editor.",
      ),
    bars("Who wins", wins, { most: 1 }),
    bars(
      "Disabled",
      ships.map(([name, ship]) => estimate(name, ship.disabled, ship.disabled_interval)),
      { most: 1, tone: "harm" },
    ),
    el(
      ".stack",
      el("h3", `Damage, in ${found.damage_unit}`),
      grid(["Ship", "Mean", "Interval", "Disabled at"], ships.map(damage)),
    ),
    fates.length > 0 && bars("Where the missiles go", fates, { most: 1, tone: "amber" }),
    el(
      ".stack.tight",
      notes([trial("A typical", found.typical), trial("An extreme", found.extreme)]),
    ),
  ];
}

function showSweep({ vary, points, seed, svg, csv }) {
  const sides = Object.keys(points[0].wins);
  const row = (point) => [
    String(point.value),
    figure(point.trials),
    ...sides.map((side) => percent(point.wins[side]?.chance ?? 0)),
    percent(point.draws.chance),
  ];
  return [
    el(".card.sweep.scroll", picture(svg)),
    grid([vary, "Battles", ...sides.map((side) => `${side} wins`), "Draw"], points.map(row)),
    el(
      ".row",
      el("p.dim.small.grow", `Seed ${seed}. Every value meets the same dice.`),
      el("button.small", { onclick: () => download("sweep.csv", csv) }, "Download CSV"),
      el("button.small", { onclick: () => download("sweep.svg", svg) }, "Download chart"),
    ),
  ];
}

const RANGE = { low: "From", high: "To", step: "Step" };

/** Choosing a figure to vary and its range. `vary()` gives that as the server takes it. */
function sweepForm() {
  const groups = state.questions.variables;
  const node = el(".stack.part.varying", { "data-path": '["vary"]' });
  if (state.settings.sweep?.draft !== state.name) state.settings.sweep = { draft: state.name };
  const chosen = state.settings.sweep;
  /** The server's range, which stands in for any box that is left empty. */
  let suggested = {};
  let drawn = {};
  const draw = latest(async () => {
    const group = groups.find(({ label }) => label === chosen.of);
    const name =
      group && (group.figures.find((each) => each.name === chosen.name) ?? group.figures[0]).name;
    if (!group) delete chosen.of;
    if (name !== chosen.ranged) for (const key of Object.keys(RANGE)) delete chosen[key];
    drawn = { ...Object.assign(chosen, { name, ranged: name }) };
    suggested = name ? await ask("/api/workshop/range", { name }) : {};
    const figures = group?.figures.map(({ name, label, value }) => [
      name,
      `${label.replaceAll("_", " ")} (now ${value})`,
    ]);
    const range = Object.entries(RANGE).map(([key, label]) =>
      ownField(key, label, "number", { default: suggested[key] }),
    );
    const fields = [
      ownField("of", "Vary a figure of", "one", {
        options: groups.map(({ label }) => [label, label]),
        default: "nothing",
      }),
      ...(name
        ? [ownField("name", "Figure", "one", { needed: true, options: figures }), ...range]
        : []),
    ];
    fill(node, buildForm(fields, chosen, { onChange, path: ["vary"] }));
  });
  let ready = draw();
  function onChange() {
    if (chosen.of !== drawn.of || chosen.name !== drawn.name) ready = draw();
    saveSettings();
  }
  function bound(key) {
    const value = chosen[key] ?? suggested[key];
    if (typeof value === "number") return value;
    throw new Refused(422, [{ message: `${RANGE[key]} must be a number.`, path: ["vary"] }]);
  }
  async function vary() {
    await ready;
    return chosen.of
      ? { vary: `${chosen.name}=${bound("low")}..${bound("high")}:${bound("step")}` }
      : {};
  }
  return { node, vary };
}

export function simulationPane() {
  const sweep = sweepForm();
  return jobPane("simulate", {
    words: "Fight the whole scenario many times, to see how it is balanced.",
    verb: "Simulate",
    waiting: "Who wins, which ships are disabled and where the missiles go will be shown here.",
    extra: sweep.node,
    more: sweep.vary,
    show: (found, work) => (work === "sweep" ? showSweep(found) : showSimulation(found)),
  });
}

// Many whole battles, alone or for each value of one figure.
import { download, el, fill, picture } from "../dom.js";
import { ownField } from "../editor/parts.js";
import { store } from "../editor/store.js";
import { blank, buildForm } from "../form.js";
import { bench, save } from "./bench.js";
import { bars, figure, notes, percent, span } from "./charts.js";
import { jobPane } from "./jobs.js";
import { grid } from "./sheet.js";

const estimate = (label, chance, interval) => ({ label, chance, interval, words: span(interval) });

function showSimulation(found) {
  const ships = Object.entries(found.ships);
  const wins = [...Object.entries(found.wins), ["A draw", found.draws]].map(([side, won]) => estimate(side, won.chance, won.interval));
  const damage = ([name, ship]) => [name, figure(ship.mean_damage), span(ship.mean_damage_interval, figure), figure(ship.hull)];
  const fates = Object.entries(found.fates).map(([label, fate]) => ({ label, chance: fate.share, words: `${figure(fate.per_battle)} a battle` }));
  const trial = (kind, { seed, winner, disabled }) => `${kind} battle has seed ${seed}: ${winner ? `${winner} won` : "a draw"}, with ${disabled.join(", ") || "no ship"} disabled.`;
  return [
    el(".stack.tight", el("h2", `${figure(found.trials)} battles`), el("p.dim.small", `Seed ${found.seed}. Each range is a 95% interval; the widest is ±${(found.precision * 100).toFixed(1)} points.`)),
    !found.launched && el("p.warn", "No missile was launched. Give a side a computer captain, or write orders in the editor."),
    bars("Who wins", wins, { most: 1 }),
    bars("Disabled", ships.map(([name, ship]) => estimate(name, ship.disabled, ship.disabled_interval)), { most: 1, tone: "harm" }),
    el(".stack", el("h3", `Damage, in ${found.damage_unit}`), grid(["Ship", "Mean", "Interval", "Disabled at"], ships.map(damage))),
    fates.length > 0 && bars("Where the missiles go", fates, { most: 1, tone: "amber" }),
    el(".stack.tight", notes([trial("A typical", found.typical), trial("An extreme", found.extreme)])),
  ];
}

function showSweep({ vary, points, seed, svg, csv }) {
  const sides = Object.keys(points[0].wins);
  const row = (point) => [String(point.value), figure(point.trials), ...sides.map((side) => percent(point.wins[side]?.chance ?? 0)), percent(point.draws.chance)];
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

/** Choosing a figure to vary and its range. `vary()` gives that as the server takes it. */
function sweepForm() {
  const groups = bench.questions.variables;
  const node = el(".stack.part.varying", { "data-path": '["vary"]' });
  const chosen = (bench.kept.sweep ??= {});
  let drawn = {};
  function draw() {
    const group = groups.find(({ label }) => label === chosen.of);
    const now = group && (group.figures.find(({ name }) => name === chosen.name) ?? group.figures[0]);
    if (!group) delete chosen.of;
    const number = (key, label, start) => ownField(key, label, "number", { default: start, needed: true });
    const step = now && (Number.isInteger(now.value) ? Math.max(Math.round(Math.abs(now.value) / 2), 1) : Math.abs(now.value) / 2);
    const range = now ? [number("from", "From", now.value), number("to", "To", Number((now.value + 4 * step).toFixed(6))), number("step", "Step", step)] : [];
    if (now && now.name !== chosen.ranged) Object.assign(chosen, blank(range), { name: now.name, ranged: now.name });
    const fields = [
      ownField("of", "Vary a figure of", "one", { options: groups.map(({ label }) => [label, label]), default: "nothing" }),
      now && ownField("name", "Figure", "one", { needed: true, options: group.figures.map(({ name, label, value }) => [name, `${label.replaceAll("_", " ")} (now ${value})`]) }),
      ...range,
    ];
    drawn = { ...chosen };
    fill(node, buildForm(fields.filter(Boolean), chosen, { onChange, path: ["vary"] }));
  }
  function onChange() {
    if (chosen.of !== drawn.of || chosen.name !== drawn.name) draw();
    save();
  }
  draw();
  const bound = (key) => chosen[key] ?? drawn[key];
  return { node, vary: () => (chosen.of ? { vary: `${chosen.name}=${bound("from")}..${bound("to")}:${bound("step")}` } : {}) };
}

/** With no orders and no captain at all, nothing would happen: the computer takes every side. */
function firstCaptains() {
  const { captains, orders } = store.draft;
  if (orders.length || Object.keys(captains).length) return captains;
  return Object.fromEntries(store.review.sides.map(({ name }) => [name, "computer"]));
}

export function simulationPane() {
  const sweep = sweepForm();
  return jobPane("simulate", {
    words: "Fight the whole scenario many times, to see how it is balanced.",
    verb: "Simulate",
    waiting: "Who wins, which ships are disabled and where the missiles go will be shown here.",
    extra: sweep.node,
    more: sweep.vary,
    captains: firstCaptains(),
    show: (found, work) => (work === "sweep" ? showSweep(found) : showSimulation(found)),
  });
}

// Many whole battles, alone or for each value of one figure.
import { ownField } from "../editor/parts.js";
import { ask, liveAnswer, state } from "../editor/store.js";
import { failure } from "../requests.js";
import { download } from "../ui/dialogs.js";
import { form } from "../ui/form.js";
import { named, pictured } from "../ui/parts.js";
import { h, note, row, smallButton, stack, tight } from "../ui/tags.js";
import { spaced } from "../words.js";
import { bars, figure, grid, percent, span } from "./charts.js";
import { jobPane } from "./jobs.js";
import { isShown, keep, questions } from "./panes.js";

/** @type {(label: string, chance: number, interval: number[]) => import("./charts.js").BarRow} */
const estimate = (label, chance, interval) => ({ label, chance, interval, words: span(interval) });

/** @param {Api.Simulation} found */
function showSimulation(found) {
  const ships = Object.entries(found.ships);
  const wins = [
    ...Object.entries(found.wins).map(([side, won]) => estimate(side, won.chance, won.interval)),
    estimate("A draw", found.draws.chance, found.draws.interval),
  ];
  const damage = ships.map(([name, ship]) => [
    name,
    figure(ship.mean_damage),
    span(ship.mean_damage_interval, figure),
    ship.hull ? figure(ship.hull) : "not kept",
  ]);
  const fates = Object.entries(found.fates).map(([label, { share, per_battle }]) => {
    return { label, chance: share, words: `${figure(per_battle)} a battle` };
  });
  const disabled = ships.map(([name, it]) => estimate(name, it.disabled, it.disabled_interval));
  const sure = `Seed ${found.seed}. Each range is a 95% interval; the widest is ±${(found.precision * 100).toFixed(1)} points.`;
  const idle =
    "No missile was launched. Give a side a computer captain, or write orders in the editor.";
  const heads = ["Ship", "Mean", "Interval", "Disabled at"];
  /** @type {(kind: string, trial: Api.Simulation["typical"]) => string} */
  const trial = (kind, { seed, winner, disabled }) =>
    `${kind} battle has seed ${seed}: ${winner ? `${winner} won` : "a draw"}, with ${disabled.join(", ") || "no ship"} disabled.`;
  return [
    tight(h("h2", `${figure(found.trials)} battles`), note(sure)),
    !found.launched && h("p.warn", idle),
    bars("Who wins", wins, { most: 1 }),
    bars("Disabled", disabled, { most: 1, tone: "harm" }),
    stack(h("h3", `Damage, in ${found.damage_unit}`), grid(heads, damage)),
    fates.length > 0 && bars("Where the missiles go", fates, { most: 1, tone: "amber" }),
    tight(note(trial("A typical", found.typical)), note(trial("An extreme", found.extreme))),
  ];
}

/** @param {Api.DrawnSweep} sweep */
function showSweep({ vary, points, seed, svg, csv }) {
  const sides = Object.keys(points[0].wins);
  const rows = points.map((point) => [
    String(point.value),
    figure(point.trials),
    ...sides.map((side) => percent(point.wins[side]?.chance ?? 0)),
    percent(point.draws.chance),
  ]);
  return [
    pictured(".card.sweep.scroll", svg),
    grid([vary, "Battles", ...sides.map((side) => `Won by ${side}`), "Draw"], rows),
    row(
      h("p.dim.small.grow", `Seed ${seed}. Every value meets the same dice.`),
      smallButton("Download CSV", () => download("sweep.csv", csv)),
      smallButton("Download chart", () => download("sweep.svg", svg)),
    ),
  ];
}

const RANGE = { low: "From", high: "To", step: "Step" };

/** Give what has been chosen to vary, as far as this draft offers it, and the figures on offer. */
function sweep() {
  /** @type {Values} */
  const kept = state.settings.sweep?.draft === state.file.name ? state.settings.sweep : {};
  const group = questions.value?.variables.find(({ label }) => label === kept.of);
  const figures = group?.figures ?? [];
  const offered = figures.some(({ name }) => name === kept.name);
  /** @type {Values} */
  const chosen = offered ? kept : { of: group?.label, name: figures[0]?.name };
  return { chosen, figures };
}

/** The server's range, which stands in for any box that is left empty. */
const suggested = liveAnswer({
  subject: () => isShown("simulate") && sweep().chosen.name,
  inputs: () => [questions.value],
  ask: () => ask("/api/workshop/range", { name: sweep().chosen.name }),
});

/** @param {string} key */
const usual = (key) => new Map(Object.entries(suggested.value ?? {})).get(key);

/** @param {Fault[]} faults */
function sweepForm(faults) {
  const { chosen, figures } = sweep();
  const groups = named(questions.value?.variables.map(({ label }) => label) ?? []);
  const labels = figures.map(({ label, value }) => `${spaced(label)} (now ${value})`);
  /** @type {Field["options"]} */
  const options = figures.map(({ name }, index) => [name, labels[index]]);
  const group = ownField("of", "Vary a figure of", "one", { options: groups, default: "nothing" });
  const clears = Object.keys(RANGE);
  const which = ownField("name", "Figure", "one", { needed: true, clears, options });
  const range = Object.entries(RANGE).map(([key, label]) =>
    ownField(key, label, "number", { default: usual(key) }),
  );
  const fields = chosen.name ? [group, which, ...range] : [group];
  /** @param {Values} values */
  const onChange = (values) => keep("sweep", { ...values, draft: state.file.name });
  return h(".stack.part.varying", form(fields, chosen, { onChange, faults, path: ["vary"] }));
}

/** Write the figure to vary and its range as the server takes them. */
async function vary() {
  await suggested.settled();
  const { chosen } = sweep();
  if (!chosen.name) return {};
  const [low, high, step] = Object.entries(RANGE).map(([key, label]) => {
    const value = chosen[key] ?? usual(key);
    if (typeof value === "number")
      return value.toLocaleString("en", { useGrouping: false, maximumFractionDigits: 6 });
    throw failure(422, `${label} must be a number.`, ["vary", key]);
  });
  return { vary: `${chosen.name}=${low}..${high}:${step}` };
}

export const simulationPane = jobPane({
  name: "simulate",
  words: "Fight the whole scenario many times, to see how it is balanced.",
  verb: "Simulate",
  waiting: "Who wins, which ships are disabled and where the missiles go will be shown here.",
  extra: sweepForm,
  more: vary,
  show: ({ work, result }) =>
    work === "sweep"
      ? showSweep(/** @type {Api.DrawnSweep} */ (result))
      : showSimulation(/** @type {Api.Simulation} */ (result)),
});

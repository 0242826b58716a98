// The exact answers: a salvo's odds, and advice on programming.
import { follow } from "../answers.js";
import { ask, inForms, state, store } from "../editor/store.js";
import { facts } from "../ui/parts.js";
import { fold, h, note, stack, tight, wrapEach } from "../ui/tags.js";
import { bars, figure, percent } from "./charts.js";
import { beside, isShown, lacking, questionForm, questions, valuesOf } from "./panes.js";
import { grid } from "./sheet.js";

/**
 * Make a pane whose answer follows every change to its form.
 * @type {<Name extends string>(name: Name, words: string, body: (values: Values) => object, show: (answer: Answer<`POST /api/workshop/${Name}`>) => Child) => () => Tag}
 */
function livePane(name, words, body, show) {
  const answer = follow(store, {
    subject: () => isShown(name) && inForms(),
    inputs: () => [state.settings[name], questions.value],
    ask: () => ask(`/api/workshop/${name}`, body(valuesOf(name))),
  });
  return () => {
    const { value, faults } = answer;
    return beside(words, questionForm(name, faults), value && !faults.length && show(value));
  };
}

/** @param {Api.Chart} chart */
const chart = ({ title, bars: rows }) => bars(title, rows);

/** @param {Api.AttackOdds} odds */
function headlines({ effect, disabled, disabled_at_best, mean_damage, most_damage, damage_unit }) {
  if (effect) return headline(`Mean ${effect.name}`, figure(effect.mean), `of ${effect.most}`);
  const best = disabled_at_best == null ? "by exact odds" : `at best ${percent(disabled_at_best)}`;
  return [
    headline("Disabled", percent(disabled), best),
    headline("Mean damage", figure(mean_damage), `of ${figure(most_damage)} ${damage_unit}`),
  ];
}

/** @param {Api.AttackOdds} odds */
function showOdds(odds) {
  const fates = Object.entries(odds.fates).map(([label, mean]) => {
    return { label, chance: mean / odds.count, words: figure(mean) };
  });
  return [
    h("h2", `${figure(odds.count)} × ${odds.missile} against ${odds.target}`),
    tight(h("p.verdict", odds.headline), h(".headlines", headlines(odds))),
    chart(odds.chart),
    bars("Where the missiles go, on average", fates, { most: 1, tone: "amber" }),
    stack(h("h3", "Working"), facts(odds.working), wrapEach("p.dim.small", odds.notes)),
  ];
}

const salvoOdds = livePane(
  "odds",
  "Exact odds for missiles that arrive in one turn, against the target's own defences.",
  ({ missile, target, count, ...options }) => ({ missile, target, count, options }),
  showOdds,
);

export const oddsPane = () =>
  Object.keys(state.draft.missiles).length
    ? salvoOdds()
    : lacking("This scenario has no missile design yet.");

/** @param {Api.Advice} advice */
function showAdvice(advice) {
  const { [advice.best]: best, ...rest } = advice.difficulties;
  const others = Object.values(rest).map((each) => chart(each.chart));
  return [
    tight(h("h2", advice.title), h("p.verdict", advice.why.join(" "))),
    Object.entries(advice.tables).map(([title, [heads, ...rows]]) =>
      stack(h("h3", title), grid(heads, rows)),
    ),
    chart(best.chart),
    fold("The other difficulties", h(".stack.loose", others)),
    stack(wrapEach("p.dim.small", advice.notes)),
  ];
}

export const advicePane = livePane(
  "advice",
  "Which difficulty should a crew try when it programs a missile?",
  (options) => ({ options }),
  showAdvice,
);

/** @type {(label: string, value: string, words: string) => Tag} */
const headline = (label, value, words) =>
  h(".card.headline", h("h3", label), h("p.big", value), note(words));

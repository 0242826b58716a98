// The exact answers: a salvo's odds, and advice on programming.
import { ask, inForms, liveAnswer, state } from "../editor/store.js";
import { facts, fold, wrapEach } from "../ui/parts.js";
import { h, note, stack, tight } from "../ui/tags.js";
import { bars, figure, grid, percent } from "./charts.js";
import { beside, isShown, questionForm, questions, valuesOf } from "./panes.js";

/**
 * Make a pane whose answer follows every change to its form.
 * @type {<Name extends string>(name: Name, words: string, body: (values: Values) => object, show: (answer: Answer<`POST /api/workshop/${Name}`>) => Child) => () => Tag}
 */
function livePane(name, words, body, show) {
  const answer = liveAnswer({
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
function showOdds(odds) {
  const { effect, disabled_at_best: best } = odds;
  const fates = Object.entries(odds.fates).map(([label, mean]) => {
    return { label, chance: mean / odds.count, words: figure(mean) };
  });
  const sure = best == null ? "by exact odds" : `at best ${percent(best)}`;
  const damage = [
    ["Disabled", percent(odds.disabled), sure],
    ["Mean damage", figure(odds.mean_damage), `of ${figure(odds.most_damage)} ${odds.damage_unit}`],
  ];
  const other = effect && [[`Mean ${effect.name}`, figure(effect.mean), `of ${effect.most}`]];
  const headlines = (other ?? damage).map(([label, value, words]) =>
    h(".card.headline", h("h3", label), h("p.big", value), note(words)),
  );
  return [
    h("h2", `${figure(odds.count)} × ${odds.missile} against ${odds.target}`),
    tight(h("p.verdict", odds.headline), h(".headlines", headlines)),
    chart(odds.chart),
    bars("Where the missiles go, on average", fates, { most: 1, tone: "amber" }),
    stack(h("h3", "Working"), facts(odds.working), wrapEach("p.dim.small", odds.notes)),
  ];
}

export const oddsPane = livePane(
  "odds",
  "Exact odds for missiles that arrive in one turn, against the target's own defences.",
  ({ missile, target, count, ...options }) => ({ missile, target, count, options }),
  showOdds,
);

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

// The exact answers: a salvo's odds, and advice on programming.
import { el, facts } from "../dom.js";
import { state } from "../editor/store.js";
import { bars, figure, headline, notes, percent } from "./charts.js";
import { livePane, notice } from "./panes.js";
import { grid } from "./sheet.js";

const chart = ({ title, bars: rows }) => bars(title, rows);

function headlines({ effect, disabled, disabled_at_best, mean_damage, most_damage, damage_unit }) {
  if (effect) return headline(`Mean ${effect.name}`, figure(effect.mean), `of ${effect.most}`);
  return [
    headline(
      "Disabled",
      percent(disabled),
      disabled_at_best == null ? "by exact odds" : `at best ${percent(disabled_at_best)}`,
    ),
    headline("Mean damage", figure(mean_damage), `of ${figure(most_damage)} ${damage_unit}`),
  ];
}

function showOdds(odds) {
  const fates = Object.entries(odds.fates).map(([label, mean]) => ({
    label,
    chance: mean / odds.count,
    words: figure(mean),
  }));
  return [
    el("h2", `${figure(odds.count)} × ${odds.missile} against ${odds.target}`),
    el(".stack.tight", el("p.verdict", odds.headline), el(".headlines", headlines(odds))),
    chart(odds.chart),
    bars("Where the missiles go, on average", fates, { most: 1, tone: "amber" }),
    el(".stack", el("h3", "Working"), facts(odds.working), notes(odds.notes)),
  ];
}

export function oddsPane() {
  if (!Object.keys(state.draft.missiles).length)
    return notice("This scenario has no missile design yet.");
  const body = ({ missile, target, count, ...options }) => ({ missile, target, count, options });
  return livePane(
    "odds",
    "Exact odds for missiles that arrive in one turn, against the target's own defences.",
    body,
    showOdds,
  );
}

function showAdvice(advice) {
  const table = ([title, [heads, ...rows]]) => el(".stack", el("h3", title), grid(heads, rows));
  const { [advice.best]: best, ...rest } = advice.difficulties;
  return [
    el(".stack.tight", el("h2", advice.title), el("p.verdict", advice.why.join(" "))),
    Object.entries(advice.tables).map(table),
    chart(best.chart),
    el(
      "details",
      el("summary", "The other difficulties"),
      el(
        ".stack.loose",
        Object.values(rest).map((each) => chart(each.chart)),
      ),
    ),
    el(".stack", notes(advice.notes)),
  ];
}

export const advicePane = () =>
  livePane(
    "advice",
    "Which difficulty should a crew try when it programs a missile?",
    (options) => ({ options }),
    showAdvice,
  );

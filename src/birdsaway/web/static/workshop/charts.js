// Chances, as words and as bars.
import { el } from "../dom.js";

/** Never rounded to 0% or 100% unless it is so. */
export function percent(chance) {
  if (chance > 0 && chance < 0.0005) return "<0.1%";
  if (chance >= 0.9995 && chance < 1) return ">99.9%";
  return `${(chance * 100).toFixed(chance === 0 || chance === 1 ? 0 : 1)}%`;
}

export const figure = (number) =>
  number > 0 && number < 0.005
    ? "<0.01"
    : number.toLocaleString("en", { maximumFractionDigits: number < 10 ? 2 : 1 });
export const span = ([low, high], words = percent) => `${words(low)} to ${words(high)}`;

function stretch(spec, from, to) {
  const node = el(spec);
  node.style.left = `${from * 100}%`;
  node.style.width = `${(to - from) * 100}%`;
  return node;
}

/** Each row has a `label` and a `chance`, and may have an `interval` and `words`. `most` fills the width. */
export function bars(
  title,
  rows,
  { most = Math.max(...rows.map((row) => row.chance)) || 1, tone = "" } = {},
) {
  const line = ({ label, chance, interval, words }) =>
    el(
      ".bar-row",
      { role: "listitem" },
      el("span.bar-label", label),
      el(
        "span.track",
        stretch("span.filled", 0, chance / most),
        interval && stretch("span.whisker", interval[0] / most, Math.min(interval[1] / most, 1)),
      ),
      el("span.bar-value", percent(chance)),
      el("span.bar-words.dim", words),
    );
  return el(
    "figure.stack",
    el("h3", title),
    el(tone ? `.bars.${tone}` : ".bars", { role: "list" }, rows.map(line)),
  );
}

export const headline = (label, value, words) =>
  el(".card.headline", el("h3", label), el("p.big", value), words && el("p.dim.small", words));
export const notes = (lines) => lines.map((line) => el("p.dim.small", line));

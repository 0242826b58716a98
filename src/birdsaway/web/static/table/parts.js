// Small things that several panes show.
import { withQuery } from "../address.js";
import { ruleButton } from "../rules.js";
import { toggled } from "../store.js";
import { dialog, toast } from "../ui/dialogs.js";
import { facts, picture, tick, wrapEach } from "../ui/parts.js";
import { button, h, inline, note, row, tight, warning } from "../ui/tags.js";
import { PAPERS } from "../words.js";
import { API, LINK } from "./seat.js";
import { shownSeat, sideStatus, state } from "./store.js";
import { act, settled } from "./sync.js";

/** @type {Map<string, Element>} By their markup. */
const icons = new Map();

/** @param {string | null} side */
export function glyph(side) {
  const key = state.about.icons.find(([each]) => each === side)?.[1];
  if (!key) return null;
  const icon = icons.get(key) ?? picture(key);
  icons.set(key, icon);
  return h("span.glyph", { key, onmount: ({ target }) => target.append(icon.cloneNode(true)) });
}

/** @type {(side: string | null, label: string) => Tag} */
export const rowHead = (side, label) => h("th", { scope: "row" }, side && glyph(side), ` ${label}`);

/** @type {(spec: string, heads: string[], rows: Children) => Tag} */
export const figureTable = (spec, [first, ...figures], rows) =>
  h(spec, h("tr", h("th", first), wrapEach("th.number", figures)), rows);

/** @type {(title: Child, body: Child, attributes?: Attributes) => Tag} */
export const smallFold = (title, body, attributes = {}) =>
  h("details.small", attributes, h("summary", title), tight(body));

/** @type {(title: string, words: string, deeds: Record<string, () => unknown>) => void} The first is the main one. */
export function confirmFirst(title, words, deeds) {
  dialog(title, (_state, _update, close) => {
    const buttons = Object.entries(deeds).map(([label, job], index) =>
      button(index ? "" : ".primary", label, () => Promise.all([close(), job()])),
    );
    return [h("p", words), buttons.length > 1 ? row(buttons) : buttons];
  });
}

/**
 * Draw a setting: a box whose change is posted to `path`, with what `body` makes of the tick.
 * @type {(label: string, checked: boolean, path: string, body?: (on: boolean) => object) => Tag}
 */
export function toggle(label, checked, path, body) {
  // The body may be made from the status, which an earlier tick is still changing.
  const set = (/** @type {boolean} */ on) => settled().then(() => act(path, body?.(on) ?? { on }));
  return tick(label, checked, set, { key: label, class: "small" });
}

/** @param {Api.SideStatus} side The choices in mid-turn that it may ask to be given. */
export const askToggles = ({ name: seat, ask }) =>
  state.status.choices.map(([kind, label]) => {
    const kinds = (/** @type {boolean} */ on) => toggled(sideStatus(seat)?.ask ?? [], kind, on);
    return toggle(label, ask.includes(kind), "/ask", (on) => ({ seat, kinds: kinds(on) }));
  });

/**
 * Make a handler that copies the text of a box beside its button. The newer clipboard calls are
 * withheld from plain HTTP on a network.
 * @type {(selector: string) => Handler}
 */
export const copyFrom = (selector) => (event) => {
  event.currentTarget.closest(".stack").querySelector(selector).select();
  if (document.execCommand("copy")) toast("Copied.");
};

/** Link to a copy of what a seat knows, as a file. */
export const saveLink = (format = "", label = "", as = shownSeat(), spec = "a.button") =>
  h(spec, { href: withQuery(`${API}/export`, { format, as }), download: true }, label);

/** @param {string} page Link to it on each size of paper. */
export const printLinks = (page, prefix = "") =>
  Object.entries(PAPERS).map(([paper, label]) => {
    const href = withQuery(`${LINK}/${page}`, { paper, as: shownSeat() });
    return h("a.button", { href, target: "_blank" }, prefix + label);
  });

/** @param {Ship} ship */
export const damageWords = ({ disabled, damage, hull }) =>
  disabled ? "disabled" : hull ? `Damage ${damage} of ${hull}` : "";

/** @param {Ship} ship */
export function shipCard(ship) {
  /** @type {string[]} A system is named once for each unit of it that is lost. */
  const lost = ship.sheet.broken ?? [];
  const broken = [...new Set(lost)].map((name) => {
    const count = lost.filter((each) => each === name).length;
    return count === 1 ? name : `${name} ×${count}`;
  });
  const condition = h(ship.disabled ? "span.tag.warn" : "span.dim.small", damageWords(ship));
  return h(
    ".stack.tight.ship-card",
    inline(glyph(ship.side), h("h2.grow", ship.name), condition),
    ship.status && warning(ship.status[0].toUpperCase() + ship.status.slice(1)),
    ship.hull > 0 && gauge([Math.min(ship.damage, ship.hull)], ship.hull, "harm"),
    broken.length > 0 && warning(`Damaged: ${broken.join(", ")}.`),
    h("details", h("summary.small", "Details"), facts(ship.details)),
  );
}

export function briefing() {
  const { briefing, goals } = state.about;
  const { open_ended, turns } = state.status;
  const judged = open_ended ? "when the referee ends the battle" : `after turn ${turns}`;
  const aims = [...new Set(goals.map(([side]) => side))].map((side) => {
    const ways = goals.filter(([each]) => each === side).map(([, words]) => words);
    return h("p.small", glyph(side), " ", h("b", side), ` to win: ${ways.join("; or ")}.`);
  });
  return [
    briefing && h("p", briefing),
    aims,
    state.view.allies.map((group) => h("p.small", `Allies: ${group.join(", ")}.`)),
    state.view.neutral.length > 0 && h("p.small", `Neutral: ${state.view.neutral.join(", ")}.`),
    goals.length > 0 && note(`Victory is judged ${judged}.`),
  ];
}

/** @param {Api.Meter} meter Draw a bar of its `parts`, each a label and a size, out of `most`. */
export function meter({ label, parts, most, rule }) {
  const sizes = parts.map(([, size]) => size);
  const used = Math.round(sizes.reduce((sum, size) => sum + size, 0) * 100) / 100;
  return h(
    ".meter",
    { class: used > most && "over" },
    inline(h("span.grow", `${label}: ${used} of ${most}`), ruleButton(rule)),
    gauge(sizes, most),
    parts.length > 0 && h("span.dim", parts.map((part) => part.join(" ")).join(" · ")),
  );
}

/** @type {(sizes: number[], most: number, style?: string) => Tag} */
function gauge(sizes, most, style) {
  const spare = sizes.reduce((left, size) => left - size, most);
  const shares = [...sizes, spare].map((size, index) => {
    const spec = index < sizes.length ? "span" : "span.spare";
    return size > 0 && h(spec, { style: `flex: ${size / (most || 1)} 1 0` });
  });
  return h(".gauge", { class: style }, shares);
}

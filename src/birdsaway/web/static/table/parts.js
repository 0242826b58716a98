// Small things that several panes show.
import { gauge } from "../meters.js";
import { dialog, toast } from "../ui/dialogs.js";
import { button, checkbox, facts, picture } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { changeView } from "./handover.js";
import { API, LINK } from "./seat.js";
import { nextTurn, REFEREE, SPECTATOR, shownSeat, sideStatus, state } from "./store.js";
import { act, settled } from "./sync.js";

/** @import {SideStatus} from "#api" */
/** @import {Attributes, Child, Handler, Tag} from "../ui/patch.js" */
/** @import {Ship} from "./types.js" */

/** @type {Map<string, Element>} By their markup. */
const icons = new Map();

/** @param {string | null} side */
export function glyph(side) {
  const markup = state.about.icons.find(([each]) => each === side)?.[1];
  if (!markup) return null;
  const icon = icons.get(markup) ?? picture(markup);
  icons.set(markup, icon);
  return h("span.glyph", {
    key: markup,
    onmount: ({ target }) => target.append(icon.cloneNode(true)),
  });
}

/** @param {string} seat */
export const seatName = (seat) =>
  seat === REFEREE ? "Referee" : seat === SPECTATOR ? "Shared screen" : seat;

/** @type {(title: Child, body: Child, attributes?: Attributes) => Tag} */
export const fold = (title, body, attributes = {}) =>
  h("details.small", attributes, h("summary", title), h(".stack.tight", body));

/** @type {(deed: string, words: string, job: () => unknown) => void} Say what a deed will do, and ask first. */
export function confirmFirst(deed, words, job) {
  dialog(`${deed}?`, (_state, _update, close) => [
    h("p", words),
    button(".primary", deed, () => {
      close();
      return job();
    }),
  ]);
}

/** What another seat is asked in mid-turn is not for the eyes of a borrowed view. */
export function outOfSight(seat = "", what = "", skip = "", onSkip = () => {}) {
  const whose = seat === REFEREE ? "the referee" : seat;
  return h(
    ".card.stack.tight.roll",
    h("p.small", `${what} for turn ${nextTurn()}, out of this view's sight.`),
    h(
      ".row",
      button(".small", `Switch to ${whose}'s view`, () => changeView(seat)),
      button(".quiet.small", skip, onSkip),
    ),
  );
}

/**
 * Draw a setting: a box whose change is posted to `path`, with what `body` makes of the tick.
 * @type {(label: string, checked: boolean, path: string, body?: (on: boolean) => object) => Tag}
 */
export function toggle(label, checked, path, body = (on = false) => ({ on })) {
  // The body may be made from the status, which an earlier tick is still changing.
  const box = checkbox(checked, (on) => settled().then(() => act(path, body(on))));
  return h("label.row.line.small", { key: label }, box, label);
}

/** @param {SideStatus} side The choices in mid-turn that it may ask to be given. */
export const askToggles = ({ name, ask }) =>
  state.status.choices.map(([kind, label]) =>
    toggle(label, ask.includes(kind), "/ask", (on) => {
      const others = (sideStatus(name)?.ask ?? []).filter((each) => each !== kind);
      return { seat: name, kinds: on ? [...others, kind] : others };
    }),
  );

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
  h(spec, { href: `${API}/export?${new URLSearchParams({ format, as })}`, download: true }, label);

/** @param {string} page Link to it on each size of paper. */
export const printLinks = (page, prefix = "") =>
  Object.entries({ a4: "A4", letter: "Letter" }).map(([paper, label]) => {
    const href = `${LINK}/${page}?${new URLSearchParams({ paper, as: shownSeat() })}`;
    return h("a.button", { href, target: "_blank" }, prefix + label);
  });

/** @param {Ship} ship */
export const damageWords = ({ disabled, damage, hull }) =>
  disabled ? "disabled" : hull ? `Damage ${damage} of ${hull}` : "";

/** @param {string[]} broken A system is named once for each unit of it that is lost. */
function brokenWords(broken) {
  const counts = [...new Set(broken)].map((name) => [
    name,
    broken.filter((each) => each === name).length,
  ]);
  return counts.map(([name, count]) => (count === 1 ? name : `${name} ×${count}`)).join(", ");
}

/** @param {Ship} ship */
export function shipCard(ship) {
  const condition = h(ship.disabled ? "span.tag.warn" : "span.dim.small", damageWords(ship));
  return h(
    ".stack.tight.ship-card",
    h(".row.line", glyph(ship.side), h("h2.grow", ship.name), condition),
    ship.status && h("p.small.warn", ship.status[0].toUpperCase() + ship.status.slice(1)),
    ship.hull > 0 && gauge([Math.min(ship.damage, ship.hull)], ship.hull, "harm"),
    ship.sheet.broken?.length > 0 &&
      h("p.small.warn", `Damaged: ${brokenWords(ship.sheet.broken)}.`),
    h("details", h("summary.small", "Details"), facts(ship.details)),
  );
}

export function briefing() {
  const { briefing, goals } = state.about;
  const { open_ended, turns } = state.status;
  const judged = open_ended ? "when the referee ends the battle" : `after turn ${turns}`;
  /** @param {string} side */
  const ways = (side) => goals.filter(([each]) => each === side).map(([, words]) => words);
  return [
    briefing && h("p", briefing),
    [...new Set(goals.map(([side]) => side))].map((side) =>
      h("p.small", glyph(side), " ", h("b", side), ` to win: ${ways(side).join("; or ")}.`),
    ),
    state.view.allies.map((group) => h("p.small", `Allies: ${group.join(", ")}.`)),
    state.view.neutral.length > 0 && h("p.small", `Neutral: ${state.view.neutral.join(", ")}.`),
    goals.length > 0 && h("p.dim.small", `Victory is judged ${judged}.`),
  ];
}

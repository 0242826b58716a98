// Small things that several panes show.
import { once } from "../api.js";
import { dialog, el, facts, picture } from "../dom.js";
import { gauge } from "../meters.js";
import { API, about, REFEREE, SPECTATOR, state, viewer } from "./store.js";

const icons = new Map(about.icons.map(([side, markup]) => [side, picture(markup)]));

/** @param {string | null} side */
export function glyph(side) {
  const icon = side && icons.get(side);
  return icon && el("span.glyph", icon.cloneNode(true));
}

/** @param {string} seat */
export const seatName = (seat) =>
  seat === REFEREE ? "Referee" : seat === SPECTATOR ? "Shared screen" : seat;

/** A button that keeps the focus when it is drawn again. */
export const button = (spec = "", label = "", onclick, attributes = {}) =>
  el(`button${spec}`, { "data-focus": label, onclick, ...attributes }, label);

/** Say what a deed will do, and ask before doing it. */
export function confirmFirst(deed = "", words = "", job) {
  const agree = once(() => {
    box.close();
    return job();
  });
  const box = dialog(`${deed}?`, el("p", words), button(".primary", deed, agree));
}

/** An address that gives a copy of the present view. */
export const viewAddress = (path = "", query = {}) =>
  `${path}?${new URLSearchParams({ ...query, as: viewer() })}`;

export const saveLink = (format = "", label = "", spec = "a.button") =>
  el(spec, { href: viewAddress(`${API}/export`, { format }), download: true }, label);

/** @param {import("./types.js").Ship} ship */
export const damageWords = ({ disabled, damage, hull }) =>
  disabled ? "disabled" : `Damage ${damage} of ${hull}`;

/** @param {import("./types.js").Ship} ship */
export function shipCard(ship) {
  const harm = gauge([Math.min(ship.damage, ship.hull)], ship.hull);
  harm.classList.add("harm");
  const condition = el(ship.disabled ? "span.tag.warn" : "span.dim.small", damageWords(ship));
  return el(
    ".stack.tight.ship-card",
    el(".row.line", glyph(ship.side), el("h2.grow", ship.name), condition),
    harm,
    el("details", el("summary.small", "Details"), facts(ship.details)),
  );
}

export function briefing() {
  const { briefing, goals } = about;
  const ways = (side) => goals.filter(([each]) => each === side).map(([, words]) => words);
  return [
    briefing && el("p", briefing),
    [...new Set(goals.map(([side]) => side))].map((side) =>
      el("p.small", glyph(side), " ", el("b", side), ` to win: ${ways(side).join("; or ")}.`),
    ),
    goals.length > 0 && el("p.dim.small", `Victory is judged after turn ${state.status.turns}.`),
  ];
}

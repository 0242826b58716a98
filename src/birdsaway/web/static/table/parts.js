// Small things that several panes show.
import { once } from "../api.js";
import { dialog, el, facts, picture } from "../dom.js";
import { gauge } from "../meters.js";
import { create } from "../ui/patch.js";
import { API, about, nextTurn, REFEREE, SPECTATOR, shownSeat, sideStatus, state } from "./store.js";
import { act, look, settled } from "./sync.js";

/** @type {Map<string, Element>} By their markup. */
const icons = new Map();

/** @param {string | null} side */
export function glyph(side) {
  const markup = about.icons.find(([each]) => each === side)?.[1];
  if (!markup) return null;
  if (!icons.has(markup)) icons.set(markup, picture(markup));
  return el("span.glyph", icons.get(markup)?.cloneNode(true));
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

/** What another seat is asked in mid-turn is not for the eyes of a borrowed view. */
export function outOfSight(seat = "", what = "", skip = "", onSkip) {
  const [viewAs, whose] = seat === REFEREE ? [null, "the referee"] : [seat, seat];
  return el(
    ".card.stack.tight.roll",
    el("p.small", `${what} for turn ${nextTurn()}, out of this view's sight.`),
    el(
      ".row",
      button(".small", `Switch to ${whose}'s view`, () => look({ viewAs })),
      button(".quiet.small", skip, onSkip),
    ),
  );
}

/** A setting: a box whose change is posted to `path`, with what `body` makes of the tick. */
export function toggle(
  label = "",
  checked = false,
  path = "",
  body = (on = false) => Object({ on }),
) {
  async function onchange({ target: { checked: on } }) {
    // The body may be made from the status, which an earlier tick is still changing.
    await settled();
    await act(path, body(on));
  }
  const focus = JSON.stringify([label, body()]);
  const box = el("input", { type: "checkbox", checked, "data-focus": focus, onchange });
  return el("label.row.line.small", box, label);
}

/** @param {import("./types.js").Side} side The choices in mid-turn that it may ask to be given. */
export const askToggles = ({ name, ask }) =>
  state.status.choices.map(([kind, label]) =>
    toggle(label, ask.includes(kind), "/ask", (on) => ({
      seat: name,
      kinds: [
        ...(sideStatus(name)?.ask ?? []).filter((each) => each !== kind),
        ...(on ? [kind] : []),
      ],
    })),
  );

/** An address that gives a copy of the present view. */
export const viewAddress = (path = "", query = {}) =>
  `${path}?${new URLSearchParams({ ...query, as: shownSeat() })}`;

export const saveLink = (format = "", label = "", spec = "a.button") =>
  el(spec, { href: viewAddress(`${API}/export`, { format }), download: true }, label);

/** @param {import("./types.js").Ship} ship */
export const damageWords = ({ disabled, damage, hull }) =>
  disabled ? "disabled" : hull ? `Damage ${damage} of ${hull}` : "";

/** @param {import("./types.js").Ship} ship */
export function shipCard(ship) {
  const harm = create(gauge([Math.min(ship.damage, ship.hull)], ship.hull));
  harm.classList.add("harm");
  const condition = el(ship.disabled ? "span.tag.warn" : "span.dim.small", damageWords(ship));
  return el(
    ".stack.tight.ship-card",
    el(".row.line", glyph(ship.side), el("h2.grow", ship.name), condition),
    ship.hull > 0 && harm,
    el("details", el("summary.small", "Details"), facts(ship.details)),
  );
}

export function briefing() {
  const { briefing, goals } = about;
  const { open_ended, turns } = state.status;
  const judged = open_ended ? "when the referee ends the battle" : `after turn ${turns}`;
  const ways = (side) => goals.filter(([each]) => each === side).map(([, words]) => words);
  return [
    briefing && el("p", briefing),
    [...new Set(goals.map(([side]) => side))].map((side) =>
      el("p.small", glyph(side), " ", el("b", side), ` to win: ${ways(side).join("; or ")}.`),
    ),
    state.view.allies.map((group) => el("p.small", `Allies: ${group.join(", ")}.`)),
    state.view.neutral.length > 0 && el("p.small", `Neutral: ${state.view.neutral.join(", ")}.`),
    goals.length > 0 && el("p.dim.small", `Victory is judged ${judged}.`),
  ];
}

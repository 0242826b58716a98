// The top bar: whose view this is, and the menu of rules, printing and exports.

import { showBook } from "../rules.js";
import { modal } from "../ui/dialogs.js";
import { facts, OPENS_FIRST, select } from "../ui/parts.js";
import { button, h, inline, row } from "../ui/tags.js";
import { soundChoice } from "./attention.js";
import { changeView } from "./handover.js";
import { nextBattleButton } from "./next-battle.js";
import { askToggles, briefing, glyph, printLinks, saveLink, seatName } from "./parts.js";
import { afterActionButton } from "./reports.js";
import { REFEREE, SPECTATOR } from "./seat.js";
import { eyes, isReferee, shownSeat, sideStatus, state, update, viewer } from "./store.js";

const KEYS = [
  ["Tab, Enter", "Every order and button"],
  ["Ctrl-Enter", "Send the orders, or run the turn"],
  ["Arrows, + −, F", "Pan, zoom and fit, once the map has focus"],
  ["Enter", "On the map: click its centre"],
  ["[ ]", "The turn before and after"],
  ["Esc", "Stop pointing"],
];

const FORMATS = { html: "Replay", markdown: "Forum post", json: "JSON" };

const showMenu = () => update({ menu: true });

function viewChoice() {
  // Someone who plays alone is not told of a computer's side that is still in hiding.
  const sides = state.status.sides.filter(
    (it) => !it.captain || state.view.sides.includes(it.name),
  );
  /** @type {[string, string][]} */
  const seats = [REFEREE, ...sides.map(({ name }) => name), SPECTATOR].map((it) => [
    it,
    seatName(it),
  ]);
  const list = select(seats, viewer(), changeView, { "aria-label": "View", ...OPENS_FIRST });
  return h("label.row.line", h("span.dim.small", "View"), list);
}

export function topBar() {
  const { status, about, gone, streaming, busy, behind } = state;
  // With nothing installed, a long turn keeps the table from answering anything else.
  const hidden = gone || ((streaming || busy) && !behind);
  return [
    h("h1.battle.grow", status.title),
    h("span.tag.warn", { id: "offline", role: "status", hidden }, "Reconnecting"),
    inline(
      { id: "seat" },
      about.house_rules.length > 0 && button(".quiet.small.house", "House rules", showMenu),
      (status.revealed || eyes() !== state.viewAs) && h("span.tag.warn", "Revealed"),
      isReferee() ? viewChoice() : [glyph(viewer()), h("b", seatName(viewer()))],
    ),
    button(".quiet", "Menu", showMenu, { id: "menu" }),
  ];
}

/** @type {(title: string, seat: string) => Child} */
const copies = (title, seat) => [
  h("h3", title),
  row(Object.entries(FORMATS).map(([format, label]) => saveLink(format, label, seat))),
];

export function menu() {
  const { status, about } = state;
  const side = sideStatus(status.seat);
  return modal(
    status.title,
    () => update({ menu: false }),
    h("p.eyebrow", about.game),
    briefing(),
    row(button("", "Read the rules", showBook)),
    about.house_rules.length > 0 && h("h3.warn", "House rules"),
    about.house_rules.map(({ rule, words }) => h("p.small", `${rule}: ${words}`)),
    side && [h("h3", "Choices in mid-turn"), askToggles(side)],
    h("h3", "Print the map, cards and sheets"),
    row(printLinks("print")),
    copies("Save a copy of this view", shownSeat()),
    shownSeat() !== viewer() && copies(`Save only what ${viewer()} saw`, viewer()),
    h("h3", "Afterwards"),
    row(afterActionButton(), viewer() === REFEREE && nextBattleButton()),
    soundChoice(),
    h("h3", "Keys"),
    facts(KEYS, "dt.mono"),
  );
}

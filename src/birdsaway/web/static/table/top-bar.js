// The top bar: whose view this is, and the menu of rules, printing and exports.
import { showBook } from "../rules.js";
import { modal } from "../ui/dialogs.js";
import { button, OPENS_FIRST, select } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { afterActionButton } from "./aftermath.js";
import { soundChoice } from "./attention.js";
import { changeView } from "./handover.js";
import { nextBattleButton } from "./next-battle.js";
import { askToggles, briefing, glyph, printLinks, saveLink, seatName } from "./parts.js";
import {
  eyes,
  isReferee,
  REFEREE,
  SPECTATOR,
  shownSeat,
  sideStatus,
  state,
  update,
  viewer,
} from "./store.js";

const KEYS = [
  ["Tab, Enter", "Every order and button"],
  ["Ctrl-Enter", "Send the orders, or run the turn"],
  ["Arrows, + −, F", "Pan, zoom and fit, once the map has focus"],
  ["Enter", "On the map: click its centre"],
  ["[ ]", "The turn before and after"],
  ["Esc", "Stop pointing"],
];

const showMenu = () => update({ menu: true });

function viewChoice() {
  // Someone who plays alone is not told of a computer's side that is still in hiding.
  const sides = state.status.sides.flatMap(({ name, captain }) =>
    !captain || state.view.sides.includes(name) ? name : [],
  );
  /** @type {[string, string][]} */
  const seats = [REFEREE, ...sides, SPECTATOR].map((seat) => [seat, seatName(seat)]);
  return h(
    "label.row.line",
    h("span.dim.small", "View"),
    select(seats, viewer(), changeView, { "aria-label": "View", ...OPENS_FIRST }),
  );
}

export function topBar() {
  const { status, about, gone, streaming, busy, behind } = state;
  // With nothing installed, a long turn keeps the table from answering anything else.
  const hidden = gone || ((streaming || busy) && !behind);
  return [
    h("h1.battle.grow", status.title),
    h("span.tag.warn", { id: "offline", role: "status", hidden }, "Reconnecting"),
    h(
      ".row.line",
      { id: "seat" },
      about.house_rules.length > 0 && button(".quiet.small.house", "House rules", showMenu),
      (status.revealed || eyes() !== state.viewAs) && h("span.tag.warn", "Revealed"),
      isReferee() ? viewChoice() : [glyph(viewer()), h("b", seatName(viewer()))],
    ),
    button(".quiet", "Menu", showMenu, { id: "menu" }),
  ];
}

/** @type {(title: string, seat: string) => import("../ui/patch.js").Child} */
const copies = (title, seat) => [
  h("h3", title),
  h(
    ".row",
    saveLink("html", "Replay", seat),
    saveLink("markdown", "Forum post", seat),
    saveLink("json", "JSON", seat),
  ),
];

export function menu() {
  const { status, about } = state;
  const side = sideStatus(status.seat);
  return modal(
    status.title,
    () => update({ menu: false }),
    h("p.eyebrow", about.game),
    briefing(),
    h(".row", button("", "Read the rules", showBook)),
    about.house_rules.length > 0 && h("h3.warn", "House rules"),
    about.house_rules.map(({ rule, words }) => h("p.small", `${rule}: ${words}`)),
    side && [h("h3", "Choices in mid-turn"), askToggles(side)],
    h("h3", "Print the map, cards and sheets"),
    h(".row", printLinks("print")),
    copies("Save a copy of this view", shownSeat()),
    shownSeat() !== viewer() && copies(`Save only what ${viewer()} saw`, viewer()),
    h("h3", "Afterwards"),
    h(".row", afterActionButton(), viewer() === REFEREE && nextBattleButton()),
    soundChoice(),
    h("h3", "Keys"),
    h(
      "dl.facts",
      KEYS.map(([key, what]) => [h("dt.mono", key), h("dd", what)]),
    ),
  );
}

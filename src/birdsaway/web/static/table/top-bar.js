// The top bar: whose view this is, and the menu of rules, printing and exports.
import { PAGE } from "../address.js";
import { dialog, el, fill, find } from "../dom.js";
import { showBook } from "../rules.js";
import { afterActionButton, nextBattleButton } from "./aftermath.js";
import { drawAttention, soundChoice } from "./attention.js";
import { askToggles, briefing, button, glyph, saveLink, seatName, viewAddress } from "./parts.js";
import {
  about,
  eyes,
  isReferee,
  REFEREE,
  SPECTATOR,
  sideStatus,
  state,
  viewer,
  whenChanged,
} from "./store.js";
import { look } from "./sync.js";

const KEYS = [
  ["Tab, Enter", "Every order and button"],
  ["Ctrl-Enter", "Send the orders, or run the turn"],
  ["Arrows, + −, F", "Pan, zoom and fit, once the map has focus"],
  ["Enter", "On the map: click its centre"],
  ["[ ]", "The turn before and after"],
  ["Esc", "Stop pointing"],
];

/** Someone who plays alone is not told of a computer's side that is still in hiding. */
const sidesOffered = () =>
  state.status.sides.flatMap(({ name, captain }) =>
    !captain || state.view.sides.includes(name) ? name : [],
  );

function viewChoice() {
  const seats = [REFEREE, ...sidesOffered(), SPECTATOR];
  const onchange = ({ target: { selectedIndex } }) =>
    look({ viewAs: selectedIndex ? seats[selectedIndex] : null });
  const option = (seat) => el("option", { selected: seat === viewer() }, seatName(seat));
  return el(
    "label.row.line",
    el("span.dim.small", "View"),
    el("select", { "aria-label": "View", "data-focus": "view", onchange }, seats.map(option)),
  );
}

const drawSeat = whenChanged((/** @type {string} */ seat, revealed) =>
  fill(
    find("#seat"),
    about.house_rules.length > 0 && button(".quiet.small.house", "House rules", showMenu),
    revealed && el("span.tag.warn", "Revealed"),
    isReferee() ? viewChoice() : [glyph(seat), el("b", seatName(seat))],
  ),
);

export function drawTopBar() {
  drawAttention();
  find("#menu").removeAttribute("disabled");
  // With nothing installed, a long turn keeps the table from answering anything else.
  find("#offline").hidden = state.gone || ((state.streaming || state.busy) && !state.behind);
  drawSeat(
    viewer(),
    state.status.revealed || eyes() !== state.viewAs,
    state.behind,
    sidesOffered().join(),
  );
}

function showMenu() {
  const print = (paper, label) => {
    const href = viewAddress(`${PAGE}/print`, { paper });
    return el("a.button", { href, target: "_blank" }, label);
  };
  const side = sideStatus(state.status.seat);
  const keys = KEYS.map(([key, what]) => [el("dt.mono", key), el("dd", what)]);
  dialog(
    state.status.title,
    el("p.eyebrow", about.game),
    briefing(),
    el(".row", button("", "Read the rules", showBook)),
    about.house_rules.length > 0 && el("h3.warn", "House rules"),
    about.house_rules.map(({ rule, words }) => el("p.small", `${rule}: ${words}`)),
    side && [el("h3", "Choices in mid-turn"), askToggles(side)],
    el("h3", "Print the map, cards and sheets"),
    el(".row", print("a4", "A4"), print("letter", "Letter")),
    el("h3", "Save a copy of this view"),
    el(
      ".row",
      saveLink("html", "Replay"),
      saveLink("markdown", "Forum post"),
      saveLink("json", "JSON"),
    ),
    el("h3", "Afterwards"),
    el(".row", afterActionButton(), viewer() === REFEREE && nextBattleButton()),
    soundChoice(),
    el("h3", "Keys"),
    el("dl.facts", keys),
  );
}

find("#menu").onclick = showMenu;

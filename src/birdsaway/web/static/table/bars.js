// The bars above and below the map: whose view this is and the menu, and the timeline.
import { pause } from "../requests.js";
import { showBook } from "../rules.js";
import { modal } from "../ui/dialogs.js";
import { facts, named, OPENS_FIRST, select } from "../ui/parts.js";
import { button, h, inline, quietButton, row } from "../ui/tags.js";
import { REFEREE, SPECTATOR, seatName } from "../words.js";
import { soundChoice } from "./attention.js";
import { nextBattleButton } from "./endings.js";
import { changeView } from "./handover.js";
import { askToggles, briefing, glyph, printLinks, saveLink } from "./parts.js";
import { afterActionButton } from "./reports.js";
import { eyes, isReferee, seesAll, shownSeat, sideStatus, state, update, viewer } from "./store.js";
import { look, stepBy } from "./sync.js";

const KEYS = [
  ["Tab, Enter", "Every order and button"],
  ["Ctrl-Enter", "Send the orders, or run the turn"],
  ["Arrows, + −, F", "Pan, zoom and fit, once the map has focus"],
  ["Enter", "On the map: click its centre"],
  ["[ ]", "The turn before and after"],
  ["Esc", "Stop pointing, and close a ship's card"],
];
const FORMATS = { html: "Replay", markdown: "Forum post", json: "JSON" };

export function topBar() {
  const { status, view, about, gone, streaming, busy, behind } = state;
  // Someone who plays alone is not told of a computer's side that is still in hiding.
  const sides = status.sides.filter(({ name, captain }) => !captain || view.sides.includes(name));
  const seats = named([REFEREE, ...sides.map(({ name }) => name), SPECTATOR], seatName);
  const list = select(seats, viewer(), changeView, { "aria-label": "View", ...OPENS_FIRST });
  const choice = h("label.row.line", h("span.dim.small", "View"), list);
  const showMenu = () => update({ menu: true });
  // With nothing installed, a long turn keeps the table from answering anything else.
  const hidden = gone || ((streaming || busy) && !behind);
  return [
    h("h1.battle.grow", status.title),
    h("span.tag.warn", { id: "offline", role: "status", hidden }, "Reconnecting"),
    inline(
      { id: "seat" },
      about.house_rules.length > 0 && button(".quiet.small.house", "House rules", showMenu),
      (status.revealed || eyes() !== state.viewAs) && h("span.tag.warn", "Revealed"),
      isReferee() ? choice : [glyph(viewer()), h("b", seatName(viewer()))],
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
    row(afterActionButton(), seesAll() && nextBattleButton()),
    soundChoice(),
    h("h3", "Keys"),
    facts(KEYS, "dt.mono"),
  );
}

const REPLAY_MS = 1500;
let replays = 0;

async function toggleReplay() {
  const mine = ++replays;
  if (!state.replaying) await look({ past: state.past ?? 0 });
  update({ replaying: !state.replaying });
  while (state.replaying) {
    await pause(REPLAY_MS);
    if (mine !== replays || !state.replaying) return;
    await stepBy(1);
    if (state.past === null) update({ replaying: false });
  }
}

/** @type {(label: string, d: string, onclick: () => unknown, more: Attributes) => Tag} */
function control(label, d, onclick, more) {
  const attributes = { "aria-label": label, title: label, "data-repeats": true, ...more };
  return quietButton(h("svg", { viewBox: "0 0 12 12" }, h("path", { d })), onclick, attributes);
}

export function timeline() {
  const { status, view, past, replaying } = state;
  const length = status.open_ended || view.turn > status.turns ? "" : ` of ${status.turns}`;
  const disabled = status.turn === 0;
  return [
    control("Turn before", "M1 1h2v10H1zM11 1v10L4 6z", () => stepBy(-1), { disabled: !view.turn }),
    control("Replay", "M2 1v10l9-5z", toggleReplay, { disabled, "aria-pressed": replaying }),
    control("Turn after", "M9 1h2v10H9zM1 1v10l7-5z", () => stepBy(1), { disabled: past === null }),
    h("input.grow", {
      type: "range",
      min: 0,
      max: status.turn,
      value: view.turn,
      disabled,
      "aria-label": "Turn",
      oninput: ({ target }) => look({ past: target.valueAsNumber }),
    }),
    h("output", { class: past !== null && "warn" }, `Turn ${view.turn}${length}`),
  ];
}

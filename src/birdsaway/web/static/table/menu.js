// The top bar: whose view this is, and the menu of rules, printing and exports.
import { dialog, el, fill } from "../dom.js";
import { showBook } from "../rules.js";
import { briefing } from "./reading.js";
import { API, REFEREE, SPECTATOR, glyph, isReferee, refresh, table, viewer } from "./state.js";

const KEYS = [
  ["Tab, Enter", "Every order and button"],
  ["Ctrl-Enter", "Send the orders, or run the turn"],
  ["Arrows, + −, F", "Pan, zoom and fit, once the map has focus"],
  ["Enter", "On the map: click its centre"],
  ["[ ]", "The turn before and after"],
  ["Esc", "Stop pointing"],
];

const seatName = (seat) =>
  seat === REFEREE ? "Referee" : seat === SPECTATOR ? "Shared screen" : seat;

export function showSeat() {
  const { seat, sides, revealed } = table.status;
  const seats = [REFEREE, ...sides.map((side) => side.name), SPECTATOR];
  const onchange = ({ target }) => {
    table.eyes = target.selectedIndex ? seats[target.selectedIndex] : null;
    history.replaceState(
      null,
      "",
      table.eyes ? `?${new URLSearchParams({ as: table.eyes })}` : location.pathname,
    );
    refresh();
  };
  const option = (each) => el("option", { selected: each === viewer() }, seatName(each));
  fill(
    document.querySelector("#seat"),
    table.about.house_rules.length > 0 &&
      el("button.quiet.small.house", { onclick: showMenu }, "House rules"),
    revealed && el("span.tag.warn", "Revealed"),
    isReferee()
      ? el(
          "label.row.line",
          el("span.dim.small", "View"),
          el("select", { "aria-label": "View", "data-focus": "view", onchange }, seats.map(option)),
        )
      : [glyph(seat), el("b", seatName(seat))],
  );
}

const address = (path, query) => `${path}?${new URLSearchParams({ ...query, as: viewer() })}`;

export const saveLink = (format, label, spec = "a.button") =>
  el(spec, { href: address(`${API}/export`, { format }), download: true }, label);

export function showMenu() {
  const print = (paper, label) =>
    el(
      "a.button",
      { href: address(`${location.pathname}/print`, { paper }), target: "_blank" },
      label,
    );
  const changes = table.about.house_rules;
  dialog(
    table.status.title,
    el("p.eyebrow", table.about.game),
    briefing(),
    el(".row", el("button", { onclick: showBook }, "Read the rules")),
    changes.length > 0 && [
      el("h3.warn", "House rules"),
      changes.map(({ rule, words }) => el("p.small", `${rule}: ${words}`)),
    ],
    el("h3", "Print the map, cards and sheets"),
    el(".row", print("a4", "A4"), print("letter", "Letter")),
    el("h3", "Save a copy of this view"),
    el(
      ".row",
      saveLink("html", "Replay"),
      saveLink("markdown", "Forum post"),
      saveLink("json", "JSON"),
    ),
    el("h3", "Keys"),
    el(
      "dl.facts",
      KEYS.map(([keys, what]) => [el("dt.mono", keys), el("dd", what)]),
    ),
  );
}

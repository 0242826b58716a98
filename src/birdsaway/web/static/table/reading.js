// What there is to read: the log, the list of ships, a counter's details and the turn's news.
import { el, facts, fill } from "../dom.js";
import { ruleButton } from "../rules.js";
import { stepBy } from "./chart.js";
import { shipCard } from "./orders.js";
import { glyph, table } from "./state.js";

const HEADLINES = 4;
const LONG_LOG = 20;

const heading = el(".row.line");
const finder = el("input", {
  type: "search",
  placeholder: "Only lines with…",
  "aria-label": "Only lines with",
  oninput: logPane,
});
const entries = el(".stack");
const log = el(".stack", heading, finder, entries);

export function logPane() {
  const { turn, events } = table.view;
  const line = ({ rule, text, facts }) =>
    el("li", ruleButton(rule), el(facts.mark ? `span.mark-${facts.mark}` : "span", text));
  const notices = table.status.notices.filter((notice) => notice.turn === turn);
  const step = (label, turns, disabled) =>
    el(
      "button.quiet.small",
      { disabled, "data-focus": label, onclick: () => stepBy(turns) },
      label,
    );
  const wanted = events.filter(({ rule, text }) =>
    `${rule} ${text}`.toLowerCase().includes(finder.value.toLowerCase()),
  );
  finder.hidden = events.length < LONG_LOG && !finder.value;
  fill(
    heading,
    el("h3.grow", turn ? `Turn ${turn}` : "Start"),
    step("Earlier", -1, turn === 0),
    step("Later", 1, table.past === null),
  );
  fill(
    entries,
    wanted.length > 0 ? el("ol.log", wanted.map(line)) : el("p.dim", "Nothing to report."),
    notices.map((notice) => el("p.warn.small", notice.text)),
  );
  return log;
}

export function briefing() {
  const { briefing, goals } = table.about;
  const ways = (side) => goals.filter(([each]) => each === side).map(([, words]) => words);
  return [
    briefing && el("p", briefing),
    [...new Set(goals.map(([side]) => side))].map((side) =>
      el("p.small", glyph(side), " ", el("b", side), ` to win: ${ways(side).join("; or ")}.`),
    ),
    goals.length > 0 && el("p.dim.small", `Victory is judged after turn ${table.status.turns}.`),
  ];
}

export function shipsPane() {
  const flying = table.view.missiles.filter((missile) => !missile.fate);
  const missile = ({ side, name, status, details }) => {
    const ontoggle = ({ target }) => target.children.length === 1 && target.append(facts(details));
    return el("details", { ontoggle }, el("summary.small", glyph(side), ` ${name}: ${status}`));
  };
  return el(
    ".stack",
    table.view.ships.map((ship) => el(".card", shipCard(ship))),
    flying.length > 0 &&
      el(".stack.tight", el("h3", `Missiles in flight: ${flying.length}`), flying.map(missile)),
  );
}

const roomy = matchMedia("(min-width: 761px)").matches;
const opening = () =>
  (table.about.briefing || table.about.goals.length > 0) &&
  el("details.small", { open: roomy }, el("summary", "Briefing"), el(".stack.tight", briefing()));

// Made once, so that it stays as its reader left it.
let briefed = null;
let inspected = null;

/** Show a piece's details over the map; with none, put them away. */
export function inspect(piece) {
  inspected = piece;
  showPiece();
}

export const findPiece = ({ kind, name }) =>
  table.view[`${kind}s`].find((each) => each.name === name);

function showPiece() {
  const piece = inspected && findPiece(inspected);
  fill(document.querySelector("#inspected"), piece && pieceCard(piece));
}

function pieceCard(piece) {
  const close = el(
    "button.quiet.small",
    { "aria-label": "Close", onclick: () => inspect(null) },
    "✕",
  );
  const state =
    piece.status ?? (piece.disabled ? "disabled" : `Damage ${piece.damage} of ${piece.hull}`);
  const others = inspected.names.length - 1;
  return el(
    ".card.stack.tight",
    el(
      ".row.line",
      glyph(piece.side),
      el("b.grow", piece.name, others > 0 && el("span.dim", ` and ${others} more`)),
      close,
    ),
    el("p.small", state),
    facts(piece.details),
  );
}

export function verdict() {
  const { winner, text } = table.result;
  return el("p.result", glyph(winner), " ", el("b", winner ? `Won by ${text}` : `Draw. ${text}`));
}

/** The last turn in a few lines. */
export function showNews(openLog) {
  const { view, headlines } = table;
  const link =
    openLog &&
    view.events.length > 0 &&
    el("button.quiet.small", { onclick: openLog }, `Read the log (${view.events.length})`);
  const lines =
    view.turn > 0 ? headlines.map(([side, words]) => el("p.small", glyph(side), " ", words)) : [];
  showPiece();
  fill(
    document.querySelector("#news"),
    view.turn === 0 && (briefed ??= opening()),
    lines.slice(0, HEADLINES),
    lines.length > HEADLINES &&
      el(
        "details.small",
        el("summary", `${lines.length - HEADLINES} more`),
        el(".stack.tight", lines.slice(HEADLINES)),
      ),
    link,
  );
}

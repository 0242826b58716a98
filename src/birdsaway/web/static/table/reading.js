// What there is to read: the log, the list of ships, and the notes laid over the map.
import { el, facts, fill } from "../dom.js";
import { ruleButton } from "../rules.js";
import { stepBy } from "./chart.js";
import { shipCard } from "./orders.js";
import { glyph, table } from "./state.js";

const HEADLINES = 6;

export function logPane() {
  const { turn, events } = table.view;
  const line = ({ rule, text, facts }) => el("li", ruleButton(rule), el(facts.mark ? `span.mark-${facts.mark}` : "span", text));
  const notices = table.status.notices.filter((notice) => notice.turn === turn);
  const step = (label, turns, disabled) => el("button.quiet.small", { disabled, "data-focus": label, onclick: () => stepBy(turns) }, label);
  return el(
    ".stack",
    el(".row.line", el("h3.grow", turn ? `Turn ${turn}` : "Start"), step("Earlier", -1, turn === 0), step("Later", 1, table.past === null)),
    turn === 0 && briefing(),
    events.length > 0 ? el("ol.log", events.map(line)) : turn > 0 && el("p.dim", "Nothing to report."),
    notices.map((notice) => el("p.warn.small", notice.text)),
  );
}

export function briefing() {
  const { briefing, goals } = table.about;
  return [briefing && el("p", briefing), goals.map(([side, words]) => el("p.small", glyph(side), " ", el("b", side), ` to win: ${words}.`))];
}

export function shipsPane() {
  const flying = table.view.missiles.filter((missile) => !missile.fate);
  const missile = (each) => el("details", el("summary.small", glyph(each.side), ` ${each.name}: ${each.status}`), facts(each.details));
  return el(
    ".stack",
    table.view.ships.map((ship) => el(".card", shipCard(ship))),
    flying.length > 0 && el(".stack.tight", el("h3", `Missiles in flight: ${flying.length}`), flying.map(missile)),
  );
}

let inspected = null;
let dismissed = null;

/** Show a piece's details over the map; with none, put them away. */
export function inspect(piece) {
  inspected = piece;
}

export const findPiece = ({ kind, name }) => table.view[`${kind}s`].find((each) => each.name === name);

export function showNews(openLog) {
  const close = (forget) => el("button.quiet.small", { "aria-label": "Close", onclick: () => (forget(), showNews(openLog)) }, "✕");
  const piece = inspected && findPiece(inspected);
  const { result } = table;
  fill(
    document.querySelector("#news"),
    result &&
      el(".card.result", el("h3", "Result"), el("p", glyph(result.winner), " ", el("b", result.winner ? `Won by ${result.text}` : `Draw. ${result.text}`))),
    piece ? pieceCard(piece, close(() => inspect(null))) : dismissed !== table.view.turn && digest(openLog, close(() => (dismissed = table.view.turn))),
  );
}

function pieceCard(piece, close) {
  const state = piece.status ?? (piece.disabled ? "disabled" : `Damage ${piece.damage} of ${piece.hull}`);
  const others = inspected.names.length - 1;
  return el(
    ".card.stack.tight",
    el(".row.line", glyph(piece.side), el("b.grow", piece.name, others > 0 && el("span.dim", ` and ${others} more`)), close),
    el("p.small", state),
    facts(piece.details),
  );
}

function digest(openLog, close) {
  const { turn, events } = table.view;
  const log = el("button.quiet.small", { onclick: openLog }, `Log (${events.length})`);
  return (
    turn > 0 &&
    table.headlines.length + events.length > 0 &&
    el(
      ".card.stack.tight.digest",
      el(".row.line", el("h3.grow", `Turn ${turn}`), log, close),
      table.headlines.slice(0, HEADLINES).map(([side, words]) => el("p.small", glyph(side), " ", words)),
    )
  );
}

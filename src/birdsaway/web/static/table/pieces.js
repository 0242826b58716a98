// Details of ships and missiles: the Ships pane, and the card of a counter clicked on the map.
import { el, facts, fill, find } from "../dom.js";
import { button, damageWords, glyph, shipCard } from "./parts.js";
import { whoKnows } from "./referee.js";
import { findPiece, state, update, whenChanged } from "./store.js";

const pane = el(".stack");

/** @param {import("./types.js").Missile} missile Thousands may fly, so details wait until asked. */
function missileLine({ side, name, status, details }) {
  const ontoggle = ({ target }) => target.children.length === 1 && target.append(facts(details));
  return el("details", { ontoggle }, el("summary.small", glyph(side), ` ${name}: ${status}`));
}

const drawPane = whenChanged(() => {
  const flying = state.view.missiles.filter((missile) => !missile.fate);
  fill(
    pane,
    state.view.ships.map((ship) => el(".card", shipCard(ship))),
    state.view.bogeys.map(({ name, details }) => el(".card", el("h2", name), facts(details))),
    flying.length > 0 &&
      el(".stack.tight", el("h3", `Missiles in flight: ${flying.length}`), flying.map(missileLine)),
  );
});

export function shipsPane() {
  drawPane(state.view);
  return pane;
}

export const inspectedPiece = () => state.inspected && findPiece(state.inspected);

function card() {
  const piece = inspectedPiece();
  if (!piece || !state.inspected) return null;
  const others = state.inspected.names.length - 1;
  return el(
    ".card.stack.tight",
    el(
      ".row.line",
      glyph(piece.side),
      el("b.grow", piece.name, others > 0 && el("span.dim", ` and ${others} more`)),
      button(".quiet.small", "✕", () => update({ inspected: null }), { "aria-label": "Close" }),
    ),
    "status" in piece && el("p.small", piece.status),
    "hull" in piece && [el("p.small", damageWords(piece)), whoKnows(piece)],
    facts(piece.details),
  );
}

const drawCard = whenChanged(() => fill(find("#inspected"), card()));
export const drawInspected = () => drawCard(state.inspected, state.view);

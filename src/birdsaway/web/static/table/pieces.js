// Details of ships and missiles: the Ships pane, and the card of a counter clicked on the map.
import { button, facts } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { damageWords, glyph, shipCard } from "./parts.js";
import { whoKnows } from "./referee.js";
import { findPiece, state, update } from "./store.js";

/** @param {import("./types.js").Missile} missile Thousands may fly, so details wait until asked. */
const missileLine = ({ side, name, status, details }) =>
  h(
    "details",
    { key: name, ontoggle: () => update({ unfolded: [...state.unfolded, name] }) },
    h("summary.small", glyph(side), ` ${name}: ${status}`),
    state.unfolded.includes(name) && facts(details),
  );

export function shipsPane() {
  const { ships, bogeys, missiles } = state.view;
  const flying = missiles.filter((missile) => !missile.fate);
  return [
    ships.map((ship) => h(".card", { key: ship.name }, shipCard(ship))),
    bogeys.map(({ name, details }) => h(".card", h("h2", name), facts(details))),
    flying.length > 0 &&
      h(".stack.tight", h("h3", `Missiles in flight: ${flying.length}`), flying.map(missileLine)),
  ];
}

export const inspectedPiece = () => state.inspected && findPiece(state.inspected);

export function inspectedCard() {
  const piece = inspectedPiece();
  if (!piece || !state.inspected) return null;
  const others = state.inspected.names.length - 1;
  return h(
    ".card.stack.tight",
    h(
      ".row.line",
      glyph(piece.side),
      h("b.grow", piece.name, others > 0 && h("span.dim", ` and ${others} more`)),
      button(".quiet.small", "✕", () => update({ inspected: null }), { "aria-label": "Close" }),
    ),
    "status" in piece && h("p.small", piece.status),
    "hull" in piece && [h("p.small", damageWords(piece)), whoKnows(piece)],
    facts(piece.details),
  );
}

// Details of ships and missiles: the Ships pane, and the card of a counter clicked on the map.

import { facts } from "../ui/parts.js";
import { card, cross, h, inline, tight } from "../ui/tags.js";
import { damageWords, glyph, shipCard } from "./parts.js";
import { whoKnows } from "./referee.js";
import { findPiece, flying, state, update } from "./store.js";

/** @param {Missile} missile Thousands may fly, so details wait until asked. */
const missileLine = ({ side, name, status, details }) =>
  h(
    "details",
    { key: name, ontoggle: () => update({ unfolded: [...state.unfolded, name] }) },
    h("summary.small", glyph(side), ` ${name}: ${status}`),
    state.unfolded.includes(name) && facts(details),
  );

export function shipsPane() {
  const { ships, bogeys } = state.view;
  const missiles = flying().map(missileLine);
  return [
    ships.map((ship) => h(".card", { key: ship.name }, shipCard(ship))),
    bogeys.map(({ name, details }) => h(".card", h("h2", name), facts(details))),
    missiles.length > 0 && tight(h("h3", `Missiles in flight: ${missiles.length}`), missiles),
  ];
}

export const inspectedPiece = () => state.inspected && findPiece(state.inspected);

export function inspectedCard() {
  const piece = inspectedPiece();
  if (!piece || !state.inspected) return null;
  const others = state.inspected.names.length - 1;
  const title = h("b.grow", piece.name, others > 0 && h("span.dim", ` and ${others} more`));
  const close = cross("Close", () => update({ inspected: null }));
  return card(
    inline(glyph(piece.side), title, close),
    "status" in piece && h("p.small", piece.status),
    "hull" in piece && [h("p.small", damageWords(piece)), whoKnows(piece)],
    facts(piece.details),
  );
}

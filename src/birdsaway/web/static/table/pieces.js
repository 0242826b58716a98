// Looking at ships and missiles: the Ships pane, a click on the map, and the card that it opens.
import { cross, facts } from "../ui/parts.js";
import { card, h, inline, tight } from "../ui/tags.js";
import { steerTo } from "./orders.js";
import { damageWords, glyph, shipCard } from "./parts.js";
import { answerAt } from "./question.js";
import { edit, whoKnows } from "./referee.js";
import { findPiece, flying } from "./ships.js";
import { commands, openTab, state, update } from "./store.js";

export function shipsPane() {
  const { ships, bogeys } = state.view;
  // Thousands may fly, so a missile's details wait until they are asked for.
  const missiles = flying().map(({ side, name, status, details }) => {
    const ontoggle = () => update({ unfolded: [...state.unfolded, name] });
    const body = state.unfolded.includes(name) && facts(details);
    const summary = h("summary.small", glyph(side), ` ${name}: ${status}`);
    return h("details", { key: name, ontoggle }, summary, body);
  });
  return [
    ships.map((ship) => h(".card", { key: ship.name }, shipCard(ship))),
    bogeys.map(({ name, details }) => h(".card", h("h2", name), facts(details))),
    missiles.length > 0 && tight(h("h3", `Missiles in flight: ${missiles.length}`), missiles),
  ];
}

const inspectedPiece = () => state.inspected && findPiece(state.inspected);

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

/** @param {Spot} spot */
export function clickOnMap(spot) {
  // A landmark has no card, and a ship may end its move on one.
  const piece = spot.piece?.kind === "landmark" ? undefined : spot.piece;
  const [tab, isShip] = [openTab(), piece?.kind === "ship"];
  if (tab === "Choice" && answerAt(spot)) return;
  // A click that closes a card does nothing else.
  if (!piece && inspectedPiece()) return update({ inspected: null });
  if (tab === "Orders" && piece && isShip && commands(piece.side))
    return update({ ship: piece.name, inspected: null });
  update({ inspected: piece ?? null });
  if (tab === "Referee" && piece && piece.kind !== "bogey") edit(piece);
  if (tab === "Orders" && !isShip) steerTo(spot);
}

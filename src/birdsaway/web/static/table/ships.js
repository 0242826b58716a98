// The pieces on the table, as they follow from the store: whose they are, and which is in hand.
import { commands, isFor, openTab, sideStatus, state, takesOrders } from "./store.js";

export const flying = () => state.view.missiles.filter(({ fate }) => !fate);

/** @param {Ship} ship */
export const isOut = (ship) => ship.disabled || Boolean(ship.surrendered);

export const ownShips = () =>
  state.view.ships.filter((ship) => commands(ship.side) && !ship.off_table);

/** @type {(side: string, ship: string) => Ship[]} Nearest first; then neutrals, and wrecks last. */
export function enemiesOf(side, ship) {
  const [x, y] = findPiece({ kind: "ship", name: ship })?.xy ?? [0, 0];
  /** @param {Ship} other */
  const range = ({ xy }) => Math.hypot(xy[0] - x, xy[1] - y);
  const { ships, allies, neutral } = state.view;
  const friends = allies.find((group) => group.includes(side)) ?? [side];
  /** @param {Ship} other */
  const rank = (other) => (isOut(other) ? 2 : Number(neutral.includes(other.side)));
  return ships
    .filter((each) => !friends.includes(each.side) && !each.off_table)
    .sort((a, b) => rank(a) - rank(b) || range(a) - range(b));
}

/** @param {PieceName} piece */
export function findPiece({ kind, name }) {
  const { ships, missiles, bogeys } = state.view;
  /** @type {Record<string, View["ships" | "missiles" | "bogeys"][number][]>} */
  const pieces = { ship: ships, missile: missiles, bogey: bogeys };
  return pieces[kind]?.find((each) => each.name === name);
}

/** The ship being ordered: the one chosen, or else the one most likely to be wanted. */
export function chosenShip() {
  const ships = ownShips();
  const able = ships.filter((ship) => !isOut(ship));
  const free = able.filter((ship) => !sideStatus(ship.side)?.captain);
  return (
    ships.find((ship) => ship.name === state.ship) ??
    free.find((ship) => Object.values(ship.sheet.magazine ?? {}).some(Boolean)) ??
    [...free, ...able, ...ships].at(0)
  );
}

export const shipBeingOrdered = () =>
  openTab() === "Orders" && takesOrders() ? chosenShip() : undefined;

/** The piece whose traffic a crowded map picks out. */
export const focused = () => state.view && (state.inspected ?? shipBeingOrdered())?.name;

/** @param {Ship} [ship] The last preview stays until the next comes, so that nothing jumps. */
export const previewOf = (ship) =>
  state.behind ? undefined : state.previews.find((preview) => isFor(preview, ship));

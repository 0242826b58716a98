// All that the table's page knows, and what follows from it. The page is drawn from this alone.
import { PAGE } from "../address.js";
import { get } from "../api.js";
import { createStore } from "../store.js";

/** @import {About, Battle, Forecast, Links, Missile, Order, OrderForm, Piece, Preview, Ship} from "./types.js" */

export const REFEREE = "referee";
export const SPECTATOR = "spectator";
export const API = `/api${PAGE}`;

/** @type {About} */
export const about = await get(`${API}/about`);

/** What a player picks up in looking about, as it is before they begin. */
export const NOTHING_IN_HAND = {
  /** @type {(PieceName & {names: string[]}) | null} The counter whose card is open. */
  inspected: null,
  logFilter: "",
  replaying: false,
  /** What Suggest was last asked for. */
  wish: { target: "", chance: 0.8 },
};

/**
 * A ship's order for a turn, as written on this screen. One that is `live` goes by itself. Once it
 * is sent, `held` is what the server made of it.
 * @typedef {{turn: number, side: string, order: Order, live?: boolean, held?: Order}} Draft
 * @typedef {{kind: string, name?: string}} PieceName
 */
const screen = {
  ...NOTHING_IN_HAND,
  /** @type {string | null} The seat whose view the referee has borrowed. */
  viewAs: null,
  /** @type {number | null} An earlier turn that is being looked at. */
  past: null,
  /** @type {{query: string, focus?: string, svg: string} | null} The map that came with the view. */
  drawing: null,
  /** A new battle's referee is sent to #Seats. */
  tab: location.hash.slice(1) || "Orders",
  /** @type {string | null} The ship chosen for orders. */
  ship: null,
  /** @type {(PieceName & {fields: import("../form.js").Field[], before: unknown}) | null} With no name, a new piece. */
  editing: null,
  /** @type {Draft[]} */
  drafts: [],
  /** @type {string[]} Ships whose orders have gone, but are not yet in `status`. */
  sending: [],
  /** @type {OrderForm | null} */
  form: null,
  /** @type {Preview[]} */
  previews: [],
  /** @type {Forecast | null} */
  forecast: null,
  /** @type {{id: string, decisions: import("./types.js").Decision[], item: number} | null} An answer, not yet sent. */
  choosing: null,
  /** @type {{words: string, order: Order, turn: number} | null} What Suggest last gave. */
  suggested: null,
  /** @type {Links | null} */
  links: null,
  /** The main button is at work. Live news can show the next one before it is done. */
  busy: false,
  streaming: true,
  /** A request has failed, so the screen may be out of date. */
  behind: false,
  /** How often it has caught up again. What a pane reads for itself is read again each time. */
  recoveries: 0,
  /** The link no longer opens a seat. */
  gone: false,
};

// Nothing is drawn until the battle has been read.
export const { state, subscribe, update } = createStore(
  /** @type {typeof screen & Battle} */ (screen),
);

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Wrap a job so that it runs only when its arguments are not those of last time.
 * @template {unknown[]} Inputs
 * @param {(...inputs: Inputs) => unknown} job
 * @returns {(...inputs: [...Inputs, ...unknown[]]) => void} Any further arguments are only compared.
 */
export function whenChanged(job) {
  /** @type {unknown[] | undefined} */
  let last;
  return (...inputs) => {
    if (last?.every((each, index) => each === inputs[index])) return;
    last = inputs;
    Reflect.apply(job, null, inputs);
  };
}

export const isReferee = () => state.status.seat === REFEREE;
export const viewer = () => state.viewAs ?? state.status.seat;
export const nextTurn = () => state.status.turn + 1;
/** @param {string} name */
export const sideStatus = (name) => state.status.sides.find((side) => side.name === name);
/** @param {string} side Whether this screen may show its orders. */
export const commands = (side) => [side, REFEREE].includes(viewer());
export const ownShips = () => state.view.ships.filter((ship) => commands(ship.side));

/** @type {(side: string, ship: string) => Ship[]} Nearest first, and neutrals last. */
export function enemiesOf(side, ship) {
  const [x, y] = findPiece({ kind: "ship", name: ship })?.xy ?? [0, 0];
  const range = ({ xy }) => Math.hypot(xy[0] - x, xy[1] - y);
  const { ships, allies, neutral } = state.view;
  const friends = allies.find((group) => group.includes(side)) ?? [side];
  const isNeutral = (each) => Number(neutral.includes(each.side));
  return ships
    .filter((each) => !friends.includes(each.side))
    .sort((a, b) => isNeutral(a) - isNeutral(b) || range(a) - range(b));
}

export const isOver = ({ turn, turns, playing_on, locked } = state.status) =>
  turn === turns && !playing_on && !locked;
export const takesOrders = () => state.past === null && !state.status.locked && !isOver();

/** Whose view to ask for. Someone who played alone is shown the secrets once the battle is over. */
export function eyes(status = state.status, viewAs = state.viewAs) {
  const alone = status?.sides.every((side) => !side.captain === (side.name === viewAs));
  return alone && isOver(status) ? null : viewAs;
}

/** The seat whose knowledge is on show, and so goes into any copy. */
export const shownSeat = () => eyes() ?? state.status.seat;

/** @param {PieceName} piece */
export function findPiece({ kind, name }) {
  const { ships, missiles, bogeys } = state.view;
  /** @type {Record<string, (Ship | Missile | Piece)[]>} */
  const pieces = { ship: ships, missile: missiles, bogey: bogeys };
  return pieces[kind]?.find((each) => each.name === name);
}

/** The ship being ordered: the one chosen, or else the one most likely to be wanted. */
export function chosenShip() {
  const ships = ownShips();
  const able = ships.filter((ship) => !ship.disabled);
  const free = able.filter((ship) => !sideStatus(ship.side)?.captain);
  return (
    ships.find((ship) => ship.name === state.ship) ??
    free.find((ship) => Object.values(ship.sheet.magazine ?? {}).some(Boolean)) ??
    [...free, ...able, ...ships].at(0)
  );
}

/** The choice that the turn waits for, if this view may see it. */
export function openQuestion() {
  const { question } = state.status;
  return question && commands(question.side) ? question : null;
}

export function tabs() {
  const ordering = state.status.sides.some((side) => commands(side.name)) ? ["Orders"] : [];
  return [
    ...(openQuestion() ? ["Choice"] : ordering),
    "Log",
    "Ships",
    ...(isReferee() ? ["Referee", "Seats"] : []),
  ];
}

export const openTab = () => (tabs().includes(state.tab) ? state.tab : tabs()[0]);

export const shipBeingOrdered = () =>
  openTab() === "Orders" && takesOrders() ? chosenShip() : undefined;

/** The piece whose traffic a crowded map picks out. */
export const focused = () => state.view && (state.inspected ?? shipBeingOrdered())?.name;

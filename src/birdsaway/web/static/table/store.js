// All that the table's page knows, and what follows from it. The page is drawn from this alone.
import { createStore, effect } from "../store.js";
import { REFEREE } from "../words.js";

/** @typedef {ForShip & {words: string, step: unknown}} Said What a helper said, and after which step. */

/** What a player picks up in looking about, as it is before they begin. */
export const AT_REST = {
  tab: "Orders",
  menu: false,
  /** @type {(PieceName & {names: string[]}) | null} The counter whose card is open. */
  inspected: null,
  /** @type {string[]} The missiles whose details have been asked for. */
  unfolded: [],
  logFilter: "",
  replaying: false,
  /** What Suggest was last asked for. */
  wish: { target: "", chance: 0.8 },
  /** @type {Said | null} By Suggest. */
  suggested: null,
  /** @type {Said | null} By Advise me. */
  advised: null,
};

const screen = {
  ...AT_REST,
  /** A new battle's referee is sent to #Seats. */
  tab: location.hash.slice(1) || "Orders",
  /** @type {string | null} The seat whose view the referee has borrowed. */
  viewAs: null,
  /** @type {number | null} An earlier turn that is being looked at. */
  past: null,
  /** @type {{seat: string, back?: string} | null} Who the screen is being passed to, and from. */
  cover: null,
  /** @type {{query: string, focus?: string, svg: string} | null} The map that came with the view. */
  drawing: null,
  /** @type {string | null} The ship chosen for orders. */
  ship: null,
  form: /** @type {(Api.OrderForm & ForShip) | null} */ (null),
  previews: /** @type {(Api.OrderPreview & ForShip & {order: Order, view: View})[]} */ ([]),
  /** @type {{missile: string, aims: Api.AimPreview[]} | null} The missile that needs a target. */
  aiming: null,
  /** @type {(Api.ForecastPreview & {view: View, side: string, written: string}) | null} */
  forecast: null,
  /** @type {(PieceName & {fields?: Field[]}) | null} With no name, a new piece. */
  editing: null,
  /** @type {Record<string, Values | undefined>} What is filled in on each piece's form. */
  edits: {},
  forgetDice: false,
  /** @type {{id: string, decisions: Values[], item: number, dropped?: Values[]} | null} An answer, not yet sent. */
  choosing: null,
  /** @type {{of: unknown, faults: Fault[]} | null} Why a roll, a choice or an edit was refused. */
  refusal: null,
  links: /** @type {Api.SeatLinks | null} */ (null),
  /** The main button is at work. Live news can show the next one before it is done. */
  busy: false,
  /** It has been at work for long enough to say so. */
  slow: false,
  streaming: true,
  /** A request has failed, so the screen may be out of date. */
  behind: false,
  /** How often it has caught up again. What a pane reads for itself is read again each time. */
  recoveries: 0,
  /** The link no longer opens a seat. */
  gone: false,
};

// Nothing is drawn until the battle has been read.
const store = createStore(/** @type {typeof screen & Battle & {about: Api.About}} */ (screen));
export const { state, update } = store;

/** @type {(() => void)[]} */
const effects = [];
/** @type {(...args: Parameters<typeof effect>) => void} */
export const watch = (inputs, job) => void effects.push(effect(inputs, job));

/** @param {(() => void)[]} first Subscribe these and then every `watch`, once the battle is read. */
export const begin = (first) => [...first, ...effects].map(store.subscribe);

export const isReferee = () => state.status.seat === REFEREE;
export const viewer = () => state.viewAs ?? state.status.seat;
export const seesAll = () => viewer() === REFEREE;
export const nextTurn = () => state.status.turn + 1;
/** @param {string} name */
export const sideStatus = (name) => state.status.sides.find((side) => side.name === name);
/** @param {string} side Whether this screen may show its orders. */
export const commands = (side) => [side, REFEREE].includes(viewer());

export const isOver = ({ turn, turns, playing_on, locked } = state.status) =>
  turn === turns && !playing_on && !locked;
export const takesOrders = () => state.past === null && !state.status.locked && !isOver();

/** Whether the players are passing this screen round. */
export const takingTurns = () => isReferee() && state.status.auto_turn && state.status.one_screen;

/** Whose view to ask for. Someone who played alone is shown the secrets once the battle is over. */
export function eyes(status = state.status, viewAs = state.viewAs) {
  const alone = status?.sides.every((side) => !side.captain === (side.name === viewAs));
  return alone && isOver(status) ? null : viewAs;
}

/** The seat whose knowledge is on show, and so goes into any copy. */
export const shownSeat = () => eyes() ?? state.status.seat;

/** The choice that the turn waits for, if this view may see it. */
export function openQuestion() {
  const { question } = state.status;
  return question && commands(question.side) ? question : null;
}

export function tabs() {
  const ordering = state.status.sides.some((side) => commands(side.name)) ? ["Orders"] : [];
  const refereeing = isReferee() ? ["Referee", "Seats"] : [];
  return [...(openQuestion() ? ["Choice"] : ordering), "Log", "Ships", ...refereeing];
}

export const openTab = () => (tabs().includes(state.tab) ? state.tab : tabs()[0]);

/** @type {(answer: ForShip | null, ship?: Ship) => boolean} Whether it is for the coming turn. */
export const isFor = (answer, ship) =>
  answer?.turn === nextTurn() && answer.ship === ship?.name && answer.side === ship.side;

/** @type {(ship: Ship) => ForShip} */
export const askedFor = ({ name, side }) => ({ ship: name, side, turn: nextTurn() });

// A suggested salvo that takes several turns: each later part is written when its turn comes.
import { recall, remember } from "../storage.js";
import { same } from "../store.js";
import { orderBook, orderOf, saveOrder } from "./drafts.js";
import { seatKey } from "./seat.js";
import { isOut, ownShips } from "./ships.js";
import { commands, nextTurn, state, takesOrders, update, watch } from "./store.js";

/**
 * A ship's plan as it stands in one turn. It outlasts that turn, which may be undone.
 * `launches` says whether this turn's part has a launch: taking that out calls off the rest.
 * `carried` says whether the next turn has taken it up.
 * @typedef {{side: string, name: string, turn: number, launches: boolean, later: Order[], carried?: boolean}} SalvoPlan
 */

const PLANS = seatKey("plans");

/** @returns {SalvoPlan[]} */
const plans = () => recall(PLANS) ?? [];

/** @type {(plan: SalvoPlan, order?: Order) => boolean} */
const isFollowed = ({ launches }, order) => !launches || Boolean(order?.launch?.length);

/** @param {SalvoPlan[]} all */
function store(all) {
  remember(PLANS, all.length ? all : null);
  update();
}

/** @type {(ship: {side: string, name: string}, part: Values, later: Order[]) => SalvoPlan[]} */
export function planOf({ side, name }, part, later) {
  const plan = { side, name, turn: nextTurn(), launches: Boolean(part.launch?.length), later };
  // There is no plan if nothing is left for later.
  return later.length ? [plan] : [];
}

/** @type {(turn: number, names: string[], others: SalvoPlan[]) => SalvoPlan[]} Return the old. */
function swapPlans(turn, names, others) {
  const all = plans();
  const old = all.filter((plan) => plan.turn === turn && names.includes(plan.name));
  store([...all.filter((plan) => !old.includes(plan)), ...others]);
  return old;
}

/** @type {(names: string[], others: SalvoPlan[]) => void} Undo of the last step brings them back. */
export function replacePlans(names, others) {
  const turn = nextTurn();
  const old = swapPlans(turn, names, others);
  orderBook.onUndo(() => swapPlans(turn, names, old));
}

/** @param {{side: string, name: string}} ship Drop the rest of its salvo, as a step that can be undone. */
export function callOff(ship) {
  saveOrder(ship, orderOf(ship), `Called off the rest of ${ship.name}'s salvo.`);
  replacePlans([ship.name], []);
}

/** @param {string} side List its plans that have parts still to come after this turn. */
export const plansUnderWay = (side) =>
  plans()
    .filter((plan) => plan.side === side && plan.turn === nextTurn())
    .filter((plan) => isFollowed(plan, orderOf(plan)));

/** @param {SalvoPlan} plan Write its next part, unless it has been called off. */
function carryForward(plan) {
  const { side, name, later } = plan;
  const turn = nextTurn();
  swapPlans(plan.turn, [name], [{ ...plan, carried: true }]);
  const ran = state.last_orders[side]?.find(({ ship }) => ship === name);
  const canLaunch = ownShips().some((ship) => ship.name === name && !isOut(ship));
  if (plan.turn !== turn - 1 || !canLaunch || !isFollowed(plan, ran)) return;
  const part = later.find((order) => order.turn === turn);
  const rest = later.filter((order) => order !== part);
  swapPlans(turn, [name], planOf(plan, part ?? {}, rest));
  const written = orderOf(plan);
  // An order that was written before a turn was undone may hold the part already.
  if (!part || (part.launch && same(written.launch, part.launch))) return;
  const launch = [...(written.launch ?? []), ...(part.launch ?? [])];
  const order = { ...part, ...written, ...(launch.length > 0 && { launch }) };
  orderBook.write({ turn, side, order }, `Added the next part of ${name}'s suggested salvo.`);
}

/** Put the plans back as they were in the coming turn, if it has been played and undone. */
function rewind() {
  const turn = nextTurn();
  if (!plans().some((plan) => plan.turn > turn || (plan.turn === turn && plan.carried))) return;
  const kept = plans().filter((plan) => plan.turn <= turn);
  store(kept.map((plan) => (plan.turn === turn ? { ...plan, carried: false } : plan)));
}

function followPlans() {
  if (!takesOrders() || state.view.turn !== state.status.turn) return;
  rewind();
  for (const plan of plans())
    if (commands(plan.side) && plan.turn < nextTurn() && !plan.carried) carryForward(plan);
}

watch(() => [state.view, takesOrders()], followPlans);

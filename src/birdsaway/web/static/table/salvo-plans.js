// A suggested salvo that takes several turns: each later part is written when its turn comes.
import { address } from "../address.js";
import { recall, remember } from "../storage.js";
import { effect } from "../store.js";
import { orderBook, orderOf } from "./drafts.js";
import { LINK } from "./seat.js";
import { commands, isOut, nextTurn, ownShips, state, takesOrders, update } from "./store.js";

/** @import {Order} from "./types.js" */
/**
 * `launches` is whether its part for `turn` has a launch. Taking that out calls off the rest.
 * @typedef {{side: string, name: string, turn: number, launches: boolean, later: Order[]}} SalvoPlan
 */

const PLANS = `plans-${address(LINK)}`;

/** @returns {SalvoPlan[]} */
const plans = () => recall(PLANS) ?? [];

/** @type {(plan: SalvoPlan, order?: Order) => boolean} */
const isFollowed = ({ launches }, order) => !launches || Boolean(order?.launch?.length);

/** @type {(ship: {side: string, name: string}, part: Partial<Order>, later: Order[]) => void} */
export function keepPlan({ side, name }, part, later) {
  const others = plans().filter((plan) => plan.name !== name);
  const plan = { side, name, turn: nextTurn(), launches: Boolean(part.launch?.length), later };
  const all = later.length ? [...others, plan] : others;
  remember(PLANS, all.length ? all : null);
  update();
}

/** @param {string} side The parts of its salvos that are still to come after this turn. */
export const laterOrders = (side) =>
  plans()
    .filter((plan) => plan.side === side && plan.turn === nextTurn())
    .filter((plan) => isFollowed(plan, orderOf(plan)))
    .flatMap(({ later }) => later);

/** @param {SalvoPlan} plan Write its next part, unless it has been called off. */
function carryForward(plan) {
  const { side, name, later } = plan;
  const turn = nextTurn();
  const ran = state.last_orders[side]?.find(({ ship }) => ship === name);
  const canLaunch = ownShips().some((ship) => ship.name === name && !isOut(ship));
  if (plan.turn !== turn - 1 || !canLaunch || !isFollowed(plan, ran)) return keepPlan(plan, {}, []);
  const part = later.find((order) => order.turn === turn);
  const rest = later.filter((order) => order !== part);
  keepPlan(plan, part ?? {}, rest);
  if (!part) return;
  const written = orderOf(plan);
  const launch = [...(written.launch ?? []), ...(part.launch ?? [])];
  const order = { ...part, ...written, ...(launch.length > 0 && { launch }) };
  orderBook.write({ turn, side, order }, `Added the next part of ${name}'s suggested salvo.`);
}

export const salvoPlanEffect = effect(
  () => [state.view, takesOrders()],
  () => {
    if (!takesOrders() || state.view.turn !== state.status.turn) return;
    for (const plan of plans())
      if (commands(plan.side) && plan.turn !== nextTurn()) carryForward(plan);
  },
);

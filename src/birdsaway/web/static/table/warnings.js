// What has gone wrong with orders, and what was last taken out of them.
import { ruleButton } from "../rules.js";
import { toast } from "../ui/dialogs.js";
import { coded } from "../ui/parts.js";
import { h, inline, quietButton, smallButton, tight, warning } from "../ui/tags.js";
import { orderBook } from "./drafts.js";
import { shipBeingOrdered } from "./ships.js";
import { commands, nextTurn, state, update } from "./store.js";

/** @param {string} ship */
const takeCommand = (ship) => update({ ship, tab: "Orders" });

/** @param {{order: Order}[]} drafts */
const shipsOf = (drafts) => drafts.map(({ order }) => order.ship).join(", ");

/** @type {(ship: string, words: Child) => Tag} */
function faultLine(ship, words) {
  const show = quietButton("Show", () => takeCommand(ship));
  return inline(h("p.fault.grow", `${ship}: `, words), show);
}

/** List orders that should have gone by themselves, and have not. */
function heldUpOrders() {
  const { queue, refusals } = orderBook;
  const drafts = Object.keys(state.guards)
    .filter(commands)
    .flatMap((side) => orderBook.unsent(side).filter(({ live }) => live));
  const refused = drafts.filter(({ id }) => refusals.has(id));
  const waiting = drafts.filter((draft) => queue.problem && !refused.includes(draft));
  // The ship whose form is open has its faults beside its fields.
  const outOfSight = refused.filter(({ order }) => order.ship !== shipBeingOrdered()?.name);
  return [
    outOfSight.map(({ id, order }) =>
      faultLine(order.ship, ["not sent. ", coded(`${refusals.get(id)}`)]),
    ),
    waiting.length > 0 && warning(`Not sent yet: the orders for ${shipsOf(waiting)}.`),
  ];
}

function mishaps() {
  const all = orderBook.mishaps().filter(({ draft }) => commands(draft.side));
  return [...new Set(all.map(({ cause }) => cause))].map((cause) => {
    const drafts = all.filter((each) => each.cause === cause).map(({ draft }) => draft);
    const isKept = drafts[0].turn > nextTurn();
    function drop() {
      orderBook.discard(drafts);
      if (isKept) orderBook.queue.offerUndo(drafts, `Discarded the orders for ${shipsOf(drafts)}.`);
    }
    const words = h("p.warn.small.grow", `${cause} ${shipsOf(drafts)}.`);
    return inline({ key: cause }, words, quietButton(isKept ? "Discard" : "Dismiss", drop));
  });
}

export function warnings() {
  const { orders, order_faults } = state.status;
  // Orders that the server holds, and that can no longer be carried out.
  const spoilt = Object.keys(orders)
    .filter(commands)
    .flatMap((side) => [...(order_faults[side] ?? []), ...(orders[side].overtaken ?? [])])
    .map(({ ship, message, rule }) => faultLine(ship, [coded(message), " ", ruleButton(rule)]));
  const all = !state.gone && [spoilt, heldUpOrders(), mishaps()];
  return tight({ id: "warnings", role: "alert" }, all);
}

export function lastRemoval() {
  const [step] = orderBook.queue.undos;
  const stands =
    step?.words && step.changes.every(({ turn, side }) => turn >= nextTurn() && commands(side));
  const undo = smallButton("Undo", () => orderBook.undo());
  const body = stands && !state.status.locked && [h("p.small.grow", step.words), undo];
  return inline({ id: "removal", role: "status" }, body);
}

/** @type {(side: string, ready?: boolean) => Promise<boolean>} If one is refused, show why. */
export async function sendDrafts(side, ready) {
  const refused = await orderBook.send(side, ready);
  if (!refused) return true;
  if (commands(side)) takeCommand(refused.order.ship);
  const why = `${refused.order.ship}: ${orderBook.refusals.get(refused.id)}`;
  toast(commands(side) ? why : `${side}'s orders need mending, in its own view.`, true);
  return false;
}

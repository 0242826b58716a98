// What has gone wrong with orders, and what was last taken out of them.
import { ruleButton } from "../rules.js";
import { button, coded } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { orderBook } from "./drafts.js";
import { commands, nextTurn, shipBeingOrdered, state, update } from "./store.js";

/** @import {Child, Tag} from "../ui/patch.js" */
/** @import {Draft} from "./order-book.js" */

/** @param {string} ship */
export const takeCommand = (ship) => update({ ship, tab: "Orders" });

/** @param {Draft[]} drafts */
const shipsOf = (drafts) => drafts.map(({ order }) => order.ship).join(", ");

/** @type {(ship: string, words: Child) => Tag} */
const faultLine = (ship, words) =>
  h(
    ".row.line",
    h("p.fault.grow", `${ship}: `, words),
    button(".quiet.small", "Show", () => takeCommand(ship)),
  );

/** List orders that the server holds, and that can no longer be carried out. */
const spoiltOrders = () =>
  Object.entries(state.status.orders)
    .filter(([side]) => commands(side))
    .flatMap(([side, { overtaken = [] }]) => [
      ...(state.status.order_faults[side] ?? []),
      ...overtaken,
    ])
    .map(({ ship, message, rule }) => faultLine(ship, [coded(message), " ", ruleButton(rule)]));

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
    waiting.length > 0 && h("p.warn.small", `Not sent yet: the orders for ${shipsOf(waiting)}.`),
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
    return h(
      ".row.line",
      { key: cause },
      h("p.warn.small.grow", `${cause} ${shipsOf(drafts)}.`),
      button(".quiet.small", isKept ? "Discard" : "Dismiss", drop),
    );
  });
}

export const warnings = () =>
  h(
    ".stack.tight",
    { id: "warnings", role: "alert" },
    !state.gone && [spoiltOrders(), heldUpOrders(), mishaps()],
  );

export function lastRemoval() {
  const [step] = orderBook.queue.undos;
  const stands =
    step?.words && step.changes.every(({ turn, side }) => turn >= nextTurn() && commands(side));
  return h(
    ".row.line",
    { id: "removal", role: "status" },
    stands &&
      !state.status.locked && [
        h("p.small.grow", step.words),
        button(".small", "Undo", () => orderBook.undo()),
      ],
  );
}

// Help with orders, filled in so that it can be undone. Suggest gives the smallest salvo for a
// wanted chance, and Advise me the Hard captain's orders for a ship or a fleet.
import { without } from "../store.js";
import { named, remark, scrolling, select } from "../ui/parts.js";
import { h, quietButton, row, smallButton, tight, warning } from "../ui/tags.js";
import { orderBook, orderOf, ordersOf, saveOrder } from "./drafts.js";
import { entriesLost, removalWords } from "./losses.js";
import { orderIn } from "./order-book.js";
import { callOff, planOf, plansUnderWay, replacePlans } from "./salvo-plans.js";
import { submitLong } from "./seat.js";
import { enemiesOf, isOut, ownShips, shipBeingOrdered } from "./ships.js";
import { askedFor, isFor, state, update } from "./store.js";

const CHANCES = named([0.5, 0.8, 0.95], (chance) => `${chance * 100}%`);
const HELPERS = {
  suggested: { meanwhile: "Trying salvos…", again: "Press Suggest again." },
  advised: { meanwhile: "Thinking…", again: "Ask again." },
};

const lastStep = () => orderBook.queue.undos[0];

/** @type {(said: typeof state.advised, ship?: Ship) => Child} It stands until more is written. */
const standing = (said, ship) => isFor(said, ship) && said?.step === lastStep() && said?.words;

/**
 * Ask for help with a ship. If its orders are still as they were, `fillIn` takes the answer and
 * returns what to say.
 * @type {<T>(helper: keyof HELPERS, ship: Ship, ask: (wanted: () => boolean) => Promise<T | undefined>, fillIn: (found: T) => string) => Promise<void>}
 */
async function consult(helper, ship, ask, fillIn) {
  const [asked, step] = [askedFor(ship), lastStep()];
  /** @param {string} words */
  const say = (words) => update({ [helper]: { ...asked, words, step: lastStep() } });
  const isWanted = () => isFor(asked, shipBeingOrdered());
  say(HELPERS[helper].meanwhile);
  const found = await ask(isWanted).finally(() => update({ [helper]: null }));
  if (!found || !isWanted()) return;
  if (step === lastStep()) say(fillIn(found));
  else say(`The orders changed meanwhile. ${HELPERS[helper].again}`);
}

/** @type {(ship: Ship, fields: Field[], wish: typeof state.wish) => Promise<void>} */
function suggest(ship, fields, wish) {
  update({ wish });
  const body = { side: ship.side, ship: ship.name, orders: ordersOf(ship.side), ...wish };
  const ask = (/** @type {() => boolean} */ wanted) => submitLong("/suggest", body, wanted);
  return consult("suggested", ship, ask, ({ replaces, changes, later, words }) => {
    const order = orderOf(ship);
    const changed = { ...without(order, replaces), ...changes };
    saveOrder(ship, changed, removalWords(ship.name, entriesLost(fields, order, changed)));
    replacePlans([ship.name], planOf(ship, changed, /** @type {Order[]} */ (later)));
    return `${words}.`;
  });
}

/** @type {(shown: Ship, ship?: string) => Promise<void>} With no `ship`, it is for all of them. */
function advise(shown, ship) {
  const { side, turn } = askedFor(shown);
  const body = { side, ship, orders: ordersOf(side) };
  const ask = (/** @type {() => boolean} */ wanted) => submitLong("/advise", body, wanted);
  return consult("advised", shown, ask, ({ orders, reasons, changes }) => {
    const names = Object.keys(reasons);
    const drafts = names.map((name) => ({ turn, side, order: orderIn(orders, name) }));
    orderBook.writeAll(drafts, `Filled in the advice for ${ship ?? "the whole fleet"}.`);
    replacePlans(names, []);
    return [...Object.values(reasons), ...changes].join(" ");
  });
}

/** @param {Ship} ship */
export function adviser(ship) {
  if (!state.status.advice || isOut(ship)) return null;
  const fleet = ownShips().filter((each) => each.side === ship.side && !isOut(each));
  const all = fleet.length > 1 && smallButton("Advise the whole fleet", () => advise(ship));
  const one = smallButton("Advise me", () => advise(ship, ship.name));
  return row(one, all);
}

/** Say why, at the foot of the panel, where filling in the form cannot push it out of sight. */
export const adviceReasons = () =>
  warning({ id: "reasons", role: "status" }, standing(state.advised, shipBeingOrdered()));

/** @type {(ship: Ship, fields: Field[]) => Child} */
export function suggester(ship, fields) {
  const { wish } = state;
  const enemies = enemiesOf(ship.side, ship.name).filter((each) => !isOut(each) && each.hull);
  const targets = [...enemies, ...state.view.bogeys].map(({ name }) => name);
  if (!targets.length) return null;
  const liked = [wish.target, orderOf(ship).launch?.at(-1)?.target];
  const target = liked.find((name) => targets.includes(name)) ?? targets[0];
  const chance = select(CHANCES, wish.chance, (chance) => update({ wish: { target, chance } }), {
    "aria-label": "Wanted chance",
  });
  const on = select(named(targets), target, (target) => update({ wish: { ...wish, target } }), {
    "aria-label": "Target to suggest a salvo for",
  });
  const go = smallButton("Suggest a salvo", () => suggest(ship, fields, { ...wish, target }));
  const words = standing(state.suggested, ship);
  return tight(
    // The first suggestion is for the likeliest wish, and only then is there more to choose.
    h(".row.line.small.suggest", go, wish.target && h(".row.line.grow", chance, "on", on)),
    // The forecast is about to grow over the pane's foot.
    words && warning({ role: "status", key: `${words}`, onmount: scrolling("center") }, words),
    stillToLaunch(ship),
  );
}

/** @param {Ship} ship */
function stillToLaunch(ship) {
  const parts = plansUnderWay(ship.side).find(({ name }) => name === ship.name)?.later ?? [];
  const launches = parts.flatMap(({ launch = [] }) => launch);
  const count = launches.reduce((sum, launch) => sum + (launch.count ?? 1), 0);
  const words = `${count} more will be filled in, up to turn ${parts.at(-1)?.turn}.`;
  const stop = quietButton("Call them off", () => callOff(ship));
  return count > 0 && remark(words, stop);
}

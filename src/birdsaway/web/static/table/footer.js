// The foot of the panel: the forecast, any warnings, who is ready, and what to do next.

import { toast } from "../ui/dialogs.js";
import { button, h, inline, quietButton, remark, smallButton, tight } from "../ui/tags.js";
import { orderBook } from "./drafts.js";
import { ending, offerToEnd, RESTING, reasonToStop, verdict } from "./endings.js";
import { incoming, outlook } from "./forecast.js";
import { awaitedSide, changeView } from "./handover.js";
import { glyph } from "./parts.js";
import { questionPrompt } from "./question.js";
import { rollPrompt } from "./roll.js";
import { REFEREE, SPECTATOR } from "./seat.js";
import {
  commands,
  isOver,
  isReferee,
  nextTurn,
  sideStatus,
  state,
  takingTurns,
  update,
  viewer,
} from "./store.js";
import { adviceReasons } from "./suggest.js";
import { act, backToNow, settled } from "./sync.js";
import { lastRemoval, takeCommand, warnings } from "./warnings.js";

/** @import {KeptDraft} from "./order-book.js" */

const SLOW_MS = 700;

export function footer() {
  const thinks = state.status.sides.some((side) => side.captain === "veteran");
  const words = thinks ? "The computer is thinking…" : `Working on turn ${nextTurn()}…`;
  const working = state.slow && [
    h("span.small", words),
    h("progress.grow", { "aria-label": words }),
  ];
  return h(
    ".panel-foot.stack.tight",
    incoming(),
    outlook(),
    adviceReasons(),
    warnings(),
    lastRemoval(),
    inline({ id: "working", role: "status" }, working),
    tight({ id: "next" }, nextStep()),
  );
}

function nextStep() {
  const { roll, question } = state.status;
  if (state.gone)
    return h("p.fault", "This link no longer opens a seat. Ask the referee for the new one.");
  if (question) return questionPrompt(question);
  if (roll) return rollPrompt(roll);
  return isOver() ? ending() : [verdict(), offerToEnd(), readiness(), action()];
}

function readiness() {
  const { sides, companion } = state.status;
  // A borrowed view names no side that it has not met.
  const known = sides.filter(({ name }) => state.view.sides.includes(name));
  // One person with a companion enters every move, and waits for nobody.
  if (companion && viewer() === REFEREE && !known.some(({ ready }) => ready)) return null;
  const playsAlone =
    isReferee() && sides.every(({ name, captain }) => !captain === (name === viewer()));
  const entries = known.map(({ name, ready, in_action, captain, no_more_orders }) => {
    const progress = captain ? "computer" : playsAlone ? "you" : ready ? "ready" : "not ready";
    const word = no_more_orders ? "no more orders" : in_action ? progress : "no ship to command";
    return h("span", glyph(name), ` ${name} `, h("span", { class: ready ? "good" : "dim" }, word));
  });
  // Send hands its focus to this line once the turn has run.
  return h(".row.readiness", state.status.auto_turn && RESTING, entries);
}

/**
 * Make what a main button does, in the turn that it names.
 * @param {() => Promise<KeptDraft | undefined>} job Resolves to a draft that was refused, if any.
 */
const mainJob = (job) => async () => {
  if (state.busy) return;
  const turn = nextTurn();
  const timer = setTimeout(() => update({ slow: true }), SLOW_MS);
  update({ busy: true });
  try {
    await settled();
    if (state.past !== null) await backToNow();
    const refused = turn === nextTurn() && (await job());
    if (refused) showRefusal(refused);
  } finally {
    clearTimeout(timer);
    update({ busy: false, slow: false });
  }
};

/** @param {KeptDraft} draft */
function showRefusal({ id, side, order }) {
  if (!commands(side)) return toast(`${side}'s orders need mending, in its own view.`, true);
  takeCommand(order.ship);
  toast(`${order.ship}: ${orderBook.refusals.get(id)}`, true);
}

const runTurn = mainJob(async () => {
  const turn = nextTurn();
  for (const { name } of state.status.sides) {
    const refused = turn === nextTurn() && (await orderBook.send(name));
    if (refused) return refused;
  }
  if (turn === nextTurn()) await act("/turn");
  return undefined;
});
const sendOrders = mainJob(() => orderBook.send(viewer(), true));
const takeBack = mainJob(() => orderBook.send(viewer(), false));
const playItOut = mainJob(() => act("/play-out").then(() => undefined));
const stopOrdering = mainJob(async () => {
  const side = viewer();
  const refused = await orderBook.send(side);
  if (refused) return refused;
  await setNoMoreOrders(side, true);
  // Someone who plays alone has no automatic turn to do this.
  if (isReferee() && state.status.no_orders_left) await act("/play-out");
  return undefined;
});

/** @type {(side: string, on: boolean) => Promise<void>} */
const setNoMoreOrders = (side, on) =>
  act("/no-more-orders", { side, on, guard: state.guards[side] });

function action() {
  const { locked, auto_turn, sides, orders, no_orders_left } = state.status;
  const side = sideStatus(viewer());
  const waits = { "aria-disabled": state.busy };
  const go = (label = "", job = () => {}, key = label) =>
    button(".primary.go", label, job, { ...waits, key, "data-focus": "go" });
  const awaited = auto_turn && awaitedSide();
  // To speak of a roll or a choice would tell a side that thinks itself alone that it is not.
  if (locked) return h("p.dim", RESTING, `Turn ${nextTurn()} is under way.`);
  if (awaited && takingTurns() && viewer() === SPECTATOR)
    return go(`Pass the screen to ${awaited}`, () => changeView(awaited));
  const run = go(`Run turn ${nextTurn()}`, runTurn, "run");
  if (!side)
    return isReferee() && [no_orders_left && button("", "Play it out", playItOut, waits), run];
  // With the automatic turn, a referee who borrows a side's view plays it as anyone would.
  const runs = isReferee() && !awaited;
  const main = runs ? run : go(`Send orders for turn ${nextTurn()}`, sendOrders);
  const hasUnsent = orderBook.unsent(side.name).length > 0;
  if (side.no_more_orders && !hasUnsent) {
    const resume = button("", "Take back", () => setNoMoreOrders(side.name, false));
    return [remark("You have no more orders.", resume, RESTING), runs && main];
  }
  if (runs || hasUnsent || !side.ready) {
    const reason = reasonToStop();
    const stop = quietButton("No more orders", stopOrdering, waits);
    return [
      reason && remark(reason, smallButton("Play it out", stopOrdering, waits)),
      inline(main, !reason && state.status.turn > 0 && stop),
    ];
  }
  const whom = auto_turn && sides.some((each) => !each.ready) ? "others" : "referee";
  const given = orders[side.name].source === "given";
  const words = `${given ? "Orders are in. " : ""}Waiting for the ${whom}.`;
  return remark(words, given && button("", "Take back", takeBack, waits), RESTING);
}

/** @param {KeyboardEvent} event */
export function goByKey(event) {
  const wanted = event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat;
  // A roll or an edit that is being typed must not be passed over.
  if (!wanted || document.querySelector("dialog, form:focus-within")) return;
  event.preventDefault();
  event.stopPropagation();
  const { activeElement } = document;
  // Leaving a field hands in what is half typed there, which may change the main button.
  if (activeElement instanceof HTMLInputElement) activeElement.blur();
  const main = document.querySelector("#next .go");
  if (!(main instanceof HTMLElement)) return;
  // Where the screen is passed round, an empty Send cannot be taken back.
  const justSent = takingTurns() && activeElement?.matches(".readiness");
  if (!activeElement?.closest("#map")) main.focus();
  if (!justSent) main.click();
}

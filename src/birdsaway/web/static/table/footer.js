// The foot of the panel: the forecast, any warnings, who is ready, and what to do next.
import { remark } from "../ui/parts.js";
import { button, h, inline, quietButton, smallButton, tight } from "../ui/tags.js";
import { SPECTATOR } from "../words.js";
import { orderBook } from "./drafts.js";
import { ending, offerToEnd, RESTING, readiness, reasonToStop, verdict } from "./endings.js";
import { incoming, outlook } from "./forecast.js";
import { awaitedSide, changeView } from "./handover.js";
import { confirmFirst } from "./parts.js";
import { questionPrompt, rollPrompt } from "./question.js";
import { callOff, plansUnderWay } from "./salvo-plans.js";
import { isReferee, nextTurn, sideStatus, state, takingTurns, update, viewer } from "./store.js";
import { adviceReasons } from "./suggest.js";
import { act, backToNow, settled } from "./sync.js";
import { lastRemoval, sendDrafts, warnings } from "./warnings.js";

const SLOW_MS = 700;

export function footer() {
  const thinks = state.status.sides.some((side) => side.captain === "veteran");
  const words = thinks ? "The computer is thinking…" : `Working on turn ${nextTurn()}…`;
  const working = [h("span.small", words), h("progress.grow", { "aria-label": words })];
  return h(
    ".panel-foot.stack.tight",
    incoming(),
    outlook(),
    adviceReasons(),
    warnings(),
    lastRemoval(),
    inline({ id: "working", role: "status" }, state.slow && working),
    tight({ id: "next" }, nextStep()),
  );
}

function nextStep() {
  const { roll, question } = state.status;
  if (state.gone)
    return h("p.fault", "This link no longer opens a seat. Ask the referee for the new one.");
  if (question) return questionPrompt(question);
  if (roll) return rollPrompt(roll);
  return ending() ?? [verdict(), offerToEnd(), readiness(), action()];
}

/** @param {(turn: number) => unknown} job Make what a main button does, in the turn it names. */
const mainJob = (job) => async () => {
  if (state.busy) return;
  const turn = nextTurn();
  const timer = setTimeout(() => update({ slow: true }), SLOW_MS);
  update({ busy: true });
  try {
    await settled();
    if (state.past !== null) await backToNow();
    if (turn === nextTurn()) await job(turn);
  } finally {
    clearTimeout(timer);
    update({ busy: false, slow: false });
  }
};

const runTurn = mainJob(async (turn) => {
  for (const { name } of state.status.sides)
    if (turn === nextTurn() && !(await sendDrafts(name))) return;
  if (turn === nextTurn()) await act("/turn");
});
const sendOrders = mainJob(() => sendDrafts(viewer(), true));
const takeBack = mainJob(() => sendDrafts(viewer(), false));
const playItOut = mainJob(() => act("/play-out"));
const stopAtOnce = mainJob(async () => {
  const side = viewer();
  for (const plan of plansUnderWay(side)) callOff(plan);
  if (!(await sendDrafts(side))) return;
  await setNoMoreOrders(side, true);
  // Someone who plays alone has no automatic turn to do this.
  if (isReferee() && state.status.no_orders_left) await act("/play-out");
});

function stopOrdering() {
  if (!plansUnderWay(viewer()).length) return stopAtOnce();
  const words = "The rest of your suggested salvo will not be launched.";
  return confirmFirst("Give no more orders?", words, { "Launch no more": stopAtOnce });
}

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

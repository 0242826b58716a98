// The foot of the panel: what has gone wrong with orders, who is ready, and what to do next.
import { once } from "../api.js";
import { coded, el, fill, find, toast } from "../dom.js";
import { ruleButton } from "../rules.js";
import { afterActionButton, nextBattleButton } from "./aftermath.js";
import { discard, mishaps, OrderRefused, sendDrafts, unsent } from "./drafts.js";
import { button, glyph, saveLink } from "./parts.js";
import { questionPrompt } from "./question.js";
import { askToReveal, endBattle } from "./referee.js";
import { rollPrompt } from "./roll.js";
import {
  commands,
  enemiesOf,
  isOver,
  isReferee,
  nextTurn,
  ownShips,
  REFEREE,
  SPECTATOR,
  sideStatus,
  state,
  update,
  viewer,
  whenChanged,
} from "./store.js";
import { act, backToNow, settled } from "./sync.js";

/** @import {Outcome, Side} from "./types.js" */

const next = find("#next");
// The main button hands its focus to these words, so that one more Enter does nothing.
const RESTING = { tabindex: -1, "data-focus": "go" };

export function drawFooter() {
  const { status, gone, busy, drafts } = state;
  const warnings = gone ? [] : [orderFaults(), mishaps().map(mishapLine)].flat();
  drawWarnings(warnings.map((line) => line.textContent).join(), warnings);
  if (gone || !status.roll) drawNext(status, drafts, busy, gone, state.choosing, state.view);
  else drawNext(JSON.stringify(status.roll), viewer());
}

/** They are alerts, which a screen reader would say again at each drawing. */
function drawWarnings(words, lines) {
  const shown = find("#warnings");
  if (shown.dataset.words !== words) fill(shown, lines).dataset.words = words;
}

const drawNext = whenChanged(() => {
  const { roll, question } = state.status;
  const gone = "This link no longer opens a seat. Ask the referee for the new one.";
  if (state.gone) return fill(next, el("p.fault", gone));
  if (question) return fill(next, questionPrompt(question));
  if (!roll)
    return fill(next, isOver() ? ending() : [verdict(), offerToEnd(), readiness(), action()]);
  fill(next, rollPrompt(roll));
  // Another seat's roll must not take the keys from a referee who is typing.
  if (!document.activeElement?.matches("input, select")) next.querySelector("input")?.focus();
});

const takeCommand = (ship) => update({ ship, tab: "Orders" });

const orderFaults = () =>
  Object.entries(state.status.order_faults)
    .flatMap(([side, faults]) => (commands(side) ? faults : []))
    .map(({ ship, message, rule }) =>
      el(
        ".row.line",
        el("p.fault.grow", `${ship}: `, coded(message), " ", ruleButton(rule)),
        button(".quiet.small", "Show", () => takeCommand(ship)),
      ),
    );

/** @param {ReturnType<typeof mishaps>[number]} mishap */
function mishapLine({ words, drafts }) {
  const label = drafts[0].turn > nextTurn() ? "Discard" : "Dismiss";
  const drop = () => discard(mishaps().find((each) => each.words === words)?.drafts ?? []);
  return el(".row.line", el("p.warn.small.grow", words), button(".quiet.small", label, drop));
}

function verdict() {
  const { result } = state;
  if (!result) return null;
  /** @param {Outcome} outcome */
  const words = ({ winner, text }) => (winner ? `Won by ${text}` : `Draw. ${text}`);
  const { later } = result;
  const when = later?.edited ? "the referee's edits" : `playing on to turn ${later?.turn}`;
  return [
    el("p.result", glyph(result.winner), " ", el("b", words(result))),
    later && el("p.small.later", glyph(later.winner), ` After ${when}: ${words(later)}`),
  ];
}

/** The scenario's last turn is played. Nothing stops a group from going on. */
function ending() {
  const playOn = once(() => act("/play-on"));
  return [
    el(".stack.tight", RESTING, verdict() ?? el("p.dim", "The last turn has been played.")),
    el(
      ".row",
      saveLink("html", "Save the replay", "a.button.primary.grow"),
      isReferee() && !state.status.revealed && button("", "Reveal all…", askToReveal),
      state.status.seat !== SPECTATOR && button("", "Play on", playOn, { "data-focus": "go" }),
    ),
    el(".row", afterActionButton(".grow"), isReferee() && nextBattleButton()),
  ];
}

/** Whether the result is sure depends on secrets, so a borrowed view goes by what it shows. */
function reasonToEnd() {
  const { status, view } = state;
  if (viewer() === REFEREE) return status.decided && "Nothing can change the result now.";
  if (!isReferee() || !sideStatus(viewer()) || state.past !== null || !status.turn) return false;
  const lost = (ships) => ships.length > 0 && ships.every((ship) => ship.disabled);
  const enemies = enemiesOf(viewer(), "").filter(({ side }) => !view.neutral.includes(side));
  if (lost(ownShips())) return "You have no ship left in action.";
  return lost(enemies) && !view.bogeys.length && "Every enemy in sight is disabled.";
}

function offerToEnd() {
  const reason = reasonToEnd();
  const end = button(".small", "End the battle", endBattle);
  return reason && el(".row.line", el("p.small.grow", reason), end);
}

function readiness() {
  /** @param {Side} side */
  const line = ({ name, ready, in_action, captain }) => {
    const progress = captain ? "computer" : ready ? "ready" : "not ready";
    const word = in_action ? progress : "out of action";
    return el("span", glyph(name), ` ${name} `, el(ready ? "span.good" : "span.dim", word));
  };
  // A borrowed view names no side that it has not met.
  const known = state.status.sides.filter(({ name }) => state.view.sides.includes(name));
  // One person with a companion enters every move, and waits for nobody.
  if (state.status.companion && viewer() === REFEREE && !known.some(({ ready }) => ready))
    return null;
  return el(".row.readiness", known.map(line));
}

/** @param {() => Promise<unknown>} job What a main button does, in the turn that it names. */
const mainJob = (job) =>
  once(async () => {
    if (state.busy) return;
    const turn = nextTurn();
    update({ busy: true });
    try {
      await settled();
      if (state.past !== null) await backToNow();
      if (turn === nextTurn()) await job();
    } catch (error) {
      if (!(error instanceof OrderRefused && error.draft)) throw error;
      const { side, order } = error.draft;
      if (!commands(side)) return toast(`${side}'s orders need mending, in its own view.`, true);
      takeCommand(order.ship);
      toast(`${order.ship}: ${error.message}`, true);
    } finally {
      update({ busy: false });
    }
  });

const runTurn = mainJob(async () => {
  const turn = nextTurn();
  await Promise.all(state.status.sides.map(({ name }) => sendDrafts(name)));
  if (turn === nextTurn()) await act("/turn");
});
const sendOrders = mainJob(() => sendDrafts(viewer(), { ready: true }));
const takeBack = mainJob(() => sendDrafts(viewer(), { ready: false, only: () => false }));

function action() {
  const { locked, auto_turn, sides, orders } = state.status;
  const side = sideStatus(viewer());
  const waits = { "aria-disabled": state.busy };
  const go = (label, job) => button(".primary.go", label, job, { ...waits, "data-focus": "go" });
  const run = `Run turn ${nextTurn()}`;
  // To speak of a roll or a choice would tell a side that thinks itself alone that it is not.
  if (locked) return el("p.dim", RESTING, `Turn ${nextTurn()} is under way.`);
  // With the automatic turn, a referee who borrows a side's view plays it as anyone would.
  if (isReferee() && !(side && auto_turn && sides.some((each) => !each.ready)))
    return go(run, runTurn);
  if (!side) return null;
  if (unsent(side.name).length || !side.ready)
    return go(`Send orders for turn ${nextTurn()}`, sendOrders);
  const whom = auto_turn && sides.some((each) => !each.ready) ? "others" : "referee";
  const given = orders[side.name].source === "given";
  return el(
    ".row.line",
    el("p.grow.small", RESTING, `${given ? "Orders are in. " : ""}Waiting for the ${whom}.`),
    given && button("", "Take back", takeBack, waits),
  );
}

/** @param {KeyboardEvent} event */
function goByKey(event) {
  const wanted = event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat;
  // A roll or an edit that is being typed must not be passed over.
  if (!wanted || document.querySelector("dialog, form:focus-within")) return;
  event.preventDefault();
  event.stopPropagation();
  const { activeElement } = document;
  // Leaving a field hands in what is half typed there, which may change the main button.
  if (activeElement instanceof HTMLInputElement) activeElement.blur();
  /** @type {HTMLElement | null} */
  const main = next.querySelector("[data-focus=go]");
  if (!activeElement?.closest("#map")) main?.focus();
  if (main?.matches(".go")) main.click();
}

addEventListener("keydown", goByKey, true);

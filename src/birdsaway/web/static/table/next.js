// The foot of the panel: who is ready, and the one thing to do next.
import { Refused, once } from "../api.js";
import { el, fill } from "../dom.js";
import { showFaults } from "../form.js";
import { ruleButton } from "../rules.js";
import { handIn, handInAll, hasDrafts, takeBack } from "./drafts.js";
import { saveLink } from "./menu.js";
import { verdict } from "./reading.js";
import { askToReveal } from "./referee.js";
import { SPECTATOR, act, glyph, isOver, isReferee, refresh, sideStatus, table } from "./state.js";

const foot = document.querySelector("#next");
let asked = null;
// Live news can show the next button before the last one's work is done.
let working = false;

/** `onFault(ship)` is called with a ship whose orders were refused. */
export const next = { onFault: () => {} };

export function showNext() {
  const { roll } = table.status;
  if (roll && asked === JSON.stringify(roll)) return;
  asked = roll && JSON.stringify(roll);
  if (roll) fill(foot, rollForm(roll));
  else fill(foot, isOver() ? ending() : [table.result && verdict(), everyone(), action()]);
  // Another seat's roll must not take the keys from a referee who is typing.
  if (roll && !document.activeElement.matches("input, select"))
    foot.querySelector("input")?.focus();
}

/** The scenario's last turn is played. Nothing stops a group from going on. */
function ending() {
  const playOn = () => {
    table.playingOn = true;
    return refresh();
  };
  return [
    table.result ? verdict() : el("p.dim", "The last turn has been played."),
    el(
      ".row",
      saveLink("html", "Save the replay", "a.button.primary.grow"),
      isReferee() &&
        !table.status.revealed &&
        el("button", { "data-focus": "reveal", onclick: askToReveal }, "Reveal all…"),
      table.status.seat !== SPECTATOR &&
        el("button", { "data-focus": "go", onclick: once(playOn) }, "Play on"),
    ),
  ];
}

const everyone = () => el(".row.readiness", table.status.sides.map(readiness));

function readiness({ name, ready, captain }) {
  return el(
    "span",
    glyph(name),
    ` ${name} `,
    el(ready ? "span.good" : "span.dim", captain ? "computer" : ready ? "ready" : "not ready"),
  );
}

const refusedAloud = (job) =>
  once(async () => {
    working = true;
    try {
      await job();
    } catch (error) {
      const fault = error.faults?.find((each) => each.ship);
      if (!fault) throw error;
      next.onFault(fault.ship);
      throw new Refused(error.status, [{ ...fault, message: `${fault.ship}: ${fault.message}` }]);
    } finally {
      working = false;
      showNext();
    }
  });

const runTurn = refusedAloud(async () => {
  const { turn } = table.status;
  await handInAll();
  table.past = null;
  await (table.status.turn === turn ? act("turn") : refresh());
});
const sendOrders = refusedAloud(() => handIn(table.status.seat));
const notReady = refusedAloud(() => takeBack(table.status.seat));

function action() {
  const { seat, turn, locked, auto_turn, sides } = table.status;
  const acting = (onclick) => ({ "data-focus": "go", "aria-disabled": working, onclick });
  const go = (label, onclick) => el("button.primary.go", acting(onclick), label);
  if (locked) return el("p.dim", `The dice are being rolled for turn ${turn + 1}.`);
  if (seat === SPECTATOR) return null;
  if (isReferee()) return go(`Run turn ${turn + 1}`, runTurn);
  if (hasDrafts(seat) || !sideStatus(seat).ready)
    return go(`Send orders for turn ${turn + 1}`, sendOrders);
  // After an undo everyone is ready, and the turn waits for the referee even so.
  const others = auto_turn && sides.some((side) => !side.ready);
  const waiting = `Orders are in. Waiting for the ${others ? "others" : "referee"}.`;
  const given = table.status.orders[seat].source === "given";
  return el(
    ".row.line",
    el("p.grow.small", waiting),
    given && el("button", acting(notReady), "Take back"),
  );
}

function rollForm({ id, roller, rule, purpose, count, sides }) {
  const faces = el("input.grow", {
    "aria-label": "What you rolled",
    autocomplete: "off",
    inputmode: count > 1 ? "text" : "numeric",
    placeholder: count > 1 ? "Each die, with spaces between" : `1 to ${sides}`,
  });
  const answer = (body) =>
    once(async () => {
      try {
        await act("roll", { guard: id, ...body() });
      } catch (error) {
        if (error.status !== 422) throw error;
        showFaults(form, error.faults);
        faces.select();
      }
    });
  const form = el(
    "form.card.stack.tight.roll",
    { onsubmit: answer(() => ({ faces: faces.value })) },
    el(
      ".row.line",
      glyph(roller),
      el(
        "b.grow",
        `${roller === table.status.seat ? "Roll" : `${roller}: roll`} ${count > 1 ? count : "a "}d${sides}`,
      ),
      ruleButton(rule),
    ),
    el("p.small", purpose),
    el(".row.line", faces, el("button.primary", { type: "submit" }, "Enter")),
    el(".faults", { role: "alert" }),
    el(
      ".row",
      el("button.quiet.small", { onclick: answer(() => ({})) }, "Roll it for me"),
      el(
        "button.quiet.small",
        { onclick: answer(() => ({ rest: true })) },
        "Roll the rest of the turn",
      ),
    ),
  );
  return form;
}

function goByKey(event) {
  const wanted = event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat;
  // A roll or an edit that is being typed must not be passed over.
  if (!wanted || document.querySelector("dialog, form:focus-within")) return;
  event.preventDefault();
  event.stopPropagation();
  // Leaving a field hands in what is half typed there.
  if (document.activeElement.matches("input")) document.activeElement.blur();
  foot.querySelector(".go")?.click();
}

addEventListener("keydown", goByKey, true);

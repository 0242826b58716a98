// Asking for a roll of real dice.
import { once } from "../api.js";
import { el } from "../dom.js";
import { showFaults } from "../form.js";
import { ruleButton } from "../rules.js";
import { glyph, outOfSight } from "./parts.js";
import { refusedWith } from "./requests.js";
import { commands, state } from "./store.js";
import { act } from "./sync.js";

/** @import {Roll} from "./types.js" */

/** @param {Roll} roll */
export const rollPrompt = (roll) => (commands(roll.roller) ? rollForm(roll) : hiddenRoll(roll));

/** @param {Roll} roll */
function hiddenRoll({ id, roller }) {
  const rest = once(() => act("/roll", { guard: id, rest: true }));
  return outOfSight(roller, "The dice are being rolled", "Roll the rest of the turn", rest);
}

/** @param {Roll} roll */
function rollForm({ id, roller, rule, purpose, count, sides }) {
  const faces = el("input.grow", {
    "aria-label": "What you rolled",
    autocomplete: "off",
    inputmode: count > 1 ? "text" : "numeric",
    placeholder: count > 1 ? "Each die, with spaces between" : `1 to ${sides}`,
  });
  const answer = (body = () => ({})) =>
    once(async () => {
      try {
        await act("/roll", { guard: id, ...body() });
      } catch (error) {
        if (!refusedWith(error, 422)) throw error;
        showFaults(form, error.faults);
        faces.select();
      }
    });
  const rest = answer(() => ({ rest: true }));
  const who = roller === state.status.seat ? "Roll" : `${roller}: roll`;
  const title = el("b.grow", `${who} ${count > 1 ? count : "a "}d${sides}`);
  const form = el(
    "form.card.stack.tight.roll",
    { onsubmit: answer(() => ({ faces: faces.value })) },
    el(".row.line", glyph(roller), title, ruleButton(rule)),
    el("p.small", purpose),
    el(".row.line", faces, el("button.primary", { type: "submit" }, "Enter")),
    el(".faults", { role: "alert" }),
    el(
      ".row",
      el("button.quiet.small", { onclick: answer() }, "Roll it for me"),
      el("button.quiet.small", { onclick: rest }, "Roll the rest of the turn"),
    ),
  );
  return form;
}

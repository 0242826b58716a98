// Asking for a roll of real dice.

import { ruleButton } from "../rules.js";
import { faultList } from "../ui/form.js";
import { h, inline, quietButton, row, smallButton } from "../ui/tags.js";
import { changeView } from "./handover.js";
import { glyph } from "./parts.js";
import { REFEREE } from "./seat.js";
import { commands, faultsOf, nextTurn, state } from "./store.js";
import { actOnForm } from "./sync.js";

/** @param {Api.Roll} roll */
export function rollPrompt({ id, roller, rule, purpose, count, sides }) {
  const answer = (body = {}) => actOnForm(id, "/roll", { guard: id, ...body });
  const rest = () => answer({ rest: true });
  if (!commands(roller))
    return outOfSight(roller, "The dice are being rolled", "Roll the rest of the turn", rest);
  const faces = h("input.grow", {
    name: "faces",
    "aria-label": "What you rolled",
    autocomplete: "off",
    inputmode: count > 1 ? "text" : "numeric",
    placeholder: count > 1 ? "Each die, with spaces between" : `1 to ${sides}`,
    // Another seat's roll must not take the keys from a referee who is typing.
    onmount: ({ target }) => document.activeElement?.matches("input, select") || target.focus(),
  });
  const who = roller === state.status.seat ? "Roll" : `${roller}: roll`;
  const title = h("b.grow", `${who} ${count > 1 ? count : "a "}d${sides}`);
  /** @param {PageEvent} event */
  const onsubmit = async ({ target: { faces } }) =>
    (await answer({ faces: faces.value })) || faces.select();
  const forMe = quietButton("Roll it for me", () => answer());
  return h(
    "form.card.stack.tight.roll",
    { key: id, onsubmit },
    inline(glyph(roller), title, ruleButton(rule)),
    h("p.small", purpose),
    inline(faces, h("button.primary", { type: "submit" }, "Enter")),
    faultList(faultsOf(id)),
    row(forMe, quietButton("Roll the rest of the turn", rest)),
  );
}

/** What another seat is asked in mid-turn is not for the eyes of a borrowed view. */
export function outOfSight(seat = "", what = "", skip = "", onSkip = () => {}) {
  const whose = seat === REFEREE ? "the referee" : seat;
  const words = h("p.small", `${what} for turn ${nextTurn()}, out of this view's sight.`);
  const look = smallButton(`Switch to ${whose}'s view`, () => changeView(seat));
  return h(".card.stack.tight.roll", words, row(look, quietButton(skip, onSkip)));
}

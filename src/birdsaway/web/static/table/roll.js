// Asking for a roll of real dice.
import { ruleButton } from "../rules.js";
import { faultList } from "../ui/form.js";
import { button } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { glyph, outOfSight } from "./parts.js";
import { commands, faultsOf, state } from "./store.js";
import { actOnForm } from "./sync.js";

/** @param {import("#api").Roll} roll */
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
  return h(
    "form.card.stack.tight.roll",
    {
      key: id,
      onsubmit: async ({ target: { faces } }) =>
        (await answer({ faces: faces.value })) || faces.select(),
    },
    h(".row.line", glyph(roller), title, ruleButton(rule)),
    h("p.small", purpose),
    h(".row.line", faces, h("button.primary", { type: "submit" }, "Enter")),
    faultList(faultsOf(id)),
    h(
      ".row",
      button(".quiet.small", "Roll it for me", () => answer()),
      button(".quiet.small", "Roll the rest of the turn", rest),
    ),
  );
}

// The Log pane: every line of one turn.
import { ruleButton } from "../rules.js";
import { button } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { showChat } from "./chat.js";
import { state, update } from "./store.js";
import { stepBy } from "./sync.js";

const LONG_LOG = 20;

export function logPane() {
  const { view, notices, past, logFilter } = state;
  const entries = view.events.flatMap(({ rule, text, facts }, key) =>
    `${rule} ${text}`.toLowerCase().includes(logFilter.toLowerCase())
      ? h(
          "li",
          { key },
          ruleButton(rule),
          h("span", { class: facts.mark && `mark-${facts.mark}` }, text),
        )
      : [],
  );
  const step = (label = "", by = 0, disabled = false) =>
    button(".quiet.small", label, () => stepBy(by), { disabled, "data-repeats": true });
  return [
    h(
      ".row.line",
      h("h3.grow", view.turn ? `Turn ${view.turn}` : "Start"),
      button(".quiet.small", "Copy for chat", showChat),
      step("Earlier", -1, view.turn === 0),
      step("Later", 1, past === null),
    ),
    (view.events.length >= LONG_LOG || logFilter) &&
      h("input", {
        type: "search",
        placeholder: "Only lines with…",
        "aria-label": "Only lines with",
        value: logFilter,
        oninput: ({ target }) => update({ logFilter: target.value }),
      }),
    entries.length > 0 ? h("ol.log", entries) : h("p.dim", "Nothing to report."),
    notices.filter(({ turn }) => turn === view.turn).map(({ text }) => h("p.warn.small", text)),
  ];
}

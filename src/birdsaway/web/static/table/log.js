// The Log pane: every line of one turn.
import { el, fill } from "../dom.js";
import { ruleButton } from "../rules.js";
import { chatButton } from "./chat.js";
import { button } from "./parts.js";
import { state, update, whenChanged } from "./store.js";
import { stepBy } from "./sync.js";

const LONG_LOG = 20;

const heading = el(".row.line");
const filter = el("input", {
  type: "search",
  placeholder: "Only lines with…",
  "aria-label": "Only lines with",
});
filter.oninput = () => update({ logFilter: filter.value.toLowerCase() });
const entries = el(".stack");
const pane = el(".stack", heading, filter, entries);

/** @param {import("./types.js").LogLine} line */
const entry = ({ rule, text, facts }) =>
  el("li", ruleButton(rule), el(facts.mark ? `span.mark-${facts.mark}` : "span", text));

const draw = whenChanged(() => {
  const { view, notices, past, logFilter } = state;
  const lines = view.events.filter(({ rule, text }) =>
    `${rule} ${text}`.toLowerCase().includes(logFilter),
  );
  filter.hidden = view.events.length < LONG_LOG && !logFilter;
  fill(
    heading,
    el("h3.grow", view.turn ? `Turn ${view.turn}` : "Start"),
    chatButton(".quiet.small"),
    button(".quiet.small", "Earlier", () => stepBy(-1), { disabled: view.turn === 0 }),
    button(".quiet.small", "Later", () => stepBy(1), { disabled: past === null }),
  );
  fill(
    entries,
    lines.length > 0 ? el("ol.log", lines.map(entry)) : el("p.dim", "Nothing to report."),
    notices.filter(({ turn }) => turn === view.turn).map(({ text }) => el("p.warn.small", text)),
  );
});

export function logPane() {
  draw(state.view, state.notices.length, state.past, state.logFilter);
  return pane;
}

// What happened in one turn: the Log pane with every line, and the news with a few.
import { ruleButton } from "../rules.js";
import { card, h, inline, quietButton, warning } from "../ui/tags.js";
import { counterList } from "./moves.js";
import { briefing, glyph, smallFold } from "./parts.js";
import { showChat } from "./reports.js";
import { openTab, state, update } from "./store.js";
import { stepBy } from "./sync.js";

const LONG_LOG = 20;

export function logPane() {
  const { view, notices, past, logFilter } = state;
  const entries = view.events.flatMap(({ rule, text, facts }, key) => {
    if (!`${rule} ${text}`.toLowerCase().includes(logFilter.toLowerCase())) return [];
    const words = h("span", { class: facts.mark && `mark-${facts.mark}` }, text);
    return h("li", { key }, ruleButton(rule), words);
  });
  const step = (label = "", by = 0, disabled = false) =>
    quietButton(label, () => stepBy(by), { disabled, "data-repeats": true });
  return [
    inline(
      h("h3.grow", view.turn ? `Turn ${view.turn}` : "Start"),
      quietButton("Copy for chat", showChat),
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
    notices.filter(({ turn }) => turn === view.turn).map(({ text }) => warning(text)),
  ];
}

// On a small screen the news must leave room for the first missile.
const ROOMY = matchMedia("(min-width: 761px) and (min-height: 561px)").matches;
const HEADLINES = matchMedia("(max-height: 700px), (max-width: 760px)").matches ? 2 : 4;

/** Before the first turn, the news is the briefing. */
export function news() {
  const { view, headlines, about } = state;
  const { before_attacks, companion, locked } = state.status;
  const tab = openTab();
  const lines = headlines.map(([side, words]) => h("p.small", glyph(side), " ", words));
  // A group that keeps its own damage must see every hit.
  const more = companion ? [] : lines.splice(HEADLINES);
  // The referee runs turns from any pane, and must hear what came of them.
  const isWanted = ["Orders", "Log"].includes(tab) || view.turn > 0;
  const shown = tab === "Choice" ? before_attacks && companion : isWanted;
  return card(
    { id: "news", "aria-live": "polite", hidden: !shown },
    view.turn === 0 &&
      (about.briefing || about.goals.length > 0) &&
      smallFold("Briefing", briefing(), { open: ROOMY }),
    // In mid-turn the list is that of the turn before, whose counters have been moved already.
    (!locked || before_attacks) && counterList(),
    lines,
    more.length > 0 && smallFold(`${more.length} more`, more),
    tab !== "Log" &&
      view.events.length > 0 &&
      quietButton(`Read the log (${view.events.length})`, () => update({ tab: "Log" })),
  );
}

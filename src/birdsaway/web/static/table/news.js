// The last turn in a few lines; before the first, the briefing.
import { button } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { counterList } from "./moves.js";
import { briefing, fold, glyph } from "./parts.js";
import { openTab, state, update } from "./store.js";

// On a small screen the news must leave room for the first missile.
const ROOMY = matchMedia("(min-width: 761px) and (min-height: 561px)").matches;
const HEADLINES = matchMedia("(max-height: 700px)").matches ? 2 : 4;

export function news() {
  const { view, headlines, about } = state;
  const { before_attacks, companion, locked } = state.status;
  const tab = openTab();
  const lines = headlines.map(([side, words]) => h("p.small", glyph(side), " ", words));
  const shown =
    ["Orders", "Log"].includes(tab) || (tab === "Choice" && before_attacks && companion);
  return h(
    ".card.stack.tight",
    { id: "news", "aria-live": "polite", hidden: !shown },
    view.turn === 0 &&
      (about.briefing || about.goals.length > 0) &&
      fold("Briefing", briefing(), { open: ROOMY }),
    // In mid-turn the list is that of the turn before, whose counters have been moved already.
    (!locked || before_attacks) && counterList(),
    lines.slice(0, HEADLINES),
    lines.length > HEADLINES && fold(`${lines.length - HEADLINES} more`, lines.slice(HEADLINES)),
    tab !== "Log" &&
      view.events.length > 0 &&
      button(".quiet.small", `Read the log (${view.events.length})`, () => update({ tab: "Log" })),
  );
}

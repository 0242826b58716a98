// The last turn in a few lines; before the first, the briefing.
import { el, fill, find } from "../dom.js";
import { counterList } from "./moves.js";
import { briefing, button, glyph } from "./parts.js";
import { about, openTab, state, update, whenChanged } from "./store.js";

const HEADLINES = 4;
const news = find("#news");
const roomy = matchMedia("(min-width: 761px)").matches;
const opening = el(".stack.tight");
// Made once, so that it stays as its reader left it.
const openingFold = el("details.small", { open: roomy }, el("summary", "Briefing"), opening);

const draw = whenChanged((/** @type {string} */ tab) => {
  const { view, headlines } = state;
  const { before_attacks, companion, locked } = state.status;
  const fold = (title, body) => el("details.small", el("summary", title), el(".stack.tight", body));
  const lines = headlines.map(([side, words]) => el("p.small", glyph(side), " ", words));
  const readLog = () => update({ tab: "Log" });
  fill(opening, briefing());
  news.hidden =
    !["Orders", "Log"].includes(tab) && !(tab === "Choice" && before_attacks && companion);
  fill(
    news,
    view.turn === 0 && (about.briefing || about.goals.length > 0) && openingFold,
    // In mid-turn the list is that of the turn before, whose counters have been moved already.
    (!locked || before_attacks) && counterList(),
    lines.slice(0, HEADLINES),
    lines.length > HEADLINES && fold(`${lines.length - HEADLINES} more`, lines.slice(HEADLINES)),
    tab !== "Log" &&
      view.events.length > 0 &&
      button(".quiet.small", `Read the log (${view.events.length})`, readLog),
  );
});

export const drawNews = () => draw(openTab(), state.view, state.status.locked);

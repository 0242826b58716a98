// The last turn in a few lines; before the first, the briefing.
import { el, fill, find } from "../dom.js";
import { briefing, button, glyph } from "./parts.js";
import { about, openTab, state, update, whenChanged } from "./store.js";

const HEADLINES = 4;
const news = find("#news");
const roomy = matchMedia("(min-width: 761px)").matches;
/** @type {HTMLElement | undefined} Made once, so that it stays as its reader left it. */
let opening;

const draw = whenChanged((/** @type {string} */ tab) => {
  const { view, headlines } = state;
  const fold = (title, body, open = false) =>
    el("details.small", { open }, el("summary", title), el(".stack.tight", body));
  const lines = headlines.map(([side, words]) => el("p.small", glyph(side), " ", words));
  const readLog = () => update({ tab: "Log" });
  opening ??= fold("Briefing", briefing(), roomy);
  news.hidden = !["Orders", "Log"].includes(tab);
  fill(
    news,
    view.turn === 0 && (about.briefing || about.goals.length > 0) && opening,
    lines.slice(0, HEADLINES),
    lines.length > HEADLINES && fold(`${lines.length - HEADLINES} more`, lines.slice(HEADLINES)),
    tab !== "Log" &&
      view.events.length > 0 &&
      button(".quiet.small", `Read the log (${view.events.length})`, readLog),
  );
});

export const drawNews = () => draw(openTab(), state.view);

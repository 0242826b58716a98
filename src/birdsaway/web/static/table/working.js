// A turn that takes a while says so. In a browser with nothing installed, a hard captain's does.
import { el, fill, find } from "../dom.js";
import { nextTurn, state, whenChanged } from "./store.js";

const PATIENCE_MS = 700;
const line = find("#working");
let timer = 0;

function show() {
  const thinks = state.status.sides.some((side) => side.captain === "veteran");
  const words = thinks ? "The computer is thinking…" : `Working on turn ${nextTurn()}…`;
  fill(line, el("span.small", words), el("progress.grow", { "aria-label": words }));
}

const draw = whenChanged((busy) => {
  clearTimeout(timer);
  fill(line);
  if (busy) timer = setTimeout(show, PATIENCE_MS);
});

export const drawWorking = () => draw(state.busy);

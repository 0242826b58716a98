// The timeline under the map.
import { el, fill, find, svgEl } from "../dom.js";
import { state, update, whenChanged } from "./store.js";
import { look, stepBy } from "./sync.js";

const REPLAY_MS = 1500;

async function toggleReplay() {
  if (!state.replaying) await look({ past: state.past ?? 0 });
  update({ replaying: !state.replaying });
}

let timer = 0;
const keepReplaying = whenChanged((replaying) => {
  clearInterval(timer);
  if (!replaying) return;
  timer = setInterval(async () => {
    await stepBy(1);
    if (state.past === null) update({ replaying: false });
  }, REPLAY_MS);
});

const control = (label, d, onclick) =>
  el(
    "button.quiet.small",
    { "aria-label": label, title: label, onclick },
    svgEl("svg", { viewBox: "0 0 12 12" }, svgEl("path", { d })),
  );
const back = control("Turn before", "M1 1h2v10H1zM11 1v10L4 6z", () => stepBy(-1));
const play = control("Replay", "M2 1v10l9-5z", toggleReplay);
const forward = control("Turn after", "M9 1h2v10H9zM1 1v10l7-5z", () => stepBy(1));
const slider = el("input.grow", { type: "range", min: 0, "aria-label": "Turn" });
slider.oninput = () => look({ past: slider.valueAsNumber });
const caption = el("output");
fill(find("#timeline"), back, play, forward, slider, caption);

export function drawTimeline() {
  const { status, view, past, replaying } = state;
  keepReplaying(replaying);
  slider.max = `${status.turn}`;
  slider.value = `${view.turn}`;
  slider.disabled = play.disabled = status.turn === 0;
  back.disabled = view.turn === 0;
  forward.disabled = past === null;
  play.ariaPressed = `${replaying}`;
  const length = status.open_ended || view.turn > status.turns ? "" : ` of ${status.turns}`;
  caption.textContent = `Turn ${view.turn}${length}`;
  caption.classList.toggle("warn", past !== null);
}

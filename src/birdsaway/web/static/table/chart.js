// The table's map and its timeline.
import { get } from "../api.js";
import { el, fill, svgEl } from "../dom.js";
import { TableMap } from "../map.js";
import { API, chart, looking, refresh, table } from "./state.js";

const REPLAY_MS = 1500;

export const map = new TableMap(document.querySelector("#map"), {
  grid: table.about.grid,
  async source(wanted) {
    const [query, { early }] = [{ ...wanted, ...looking() }, chart];
    chart.early = null;
    return (early?.query === JSON.stringify(query) ? early : await get(`${API}/map`, query)).svg;
  },
});
chart.wanted = () => map.wanted();

let replaying = null;

export function goTo(turn) {
  table.past = turn >= table.status.turn ? null : Math.max(turn, 0);
  return refresh();
}

export const stepBy = (turns) => goTo((table.past ?? table.status.turn) + turns);

function stop() {
  clearInterval(replaying);
  replaying = null;
}

function replay() {
  if (replaying) {
    stop();
    return showTimeline();
  }
  replaying = setInterval(() => {
    if (table.view.turn + 1 >= table.status.turn) stop();
    stepBy(1);
  }, REPLAY_MS);
  return goTo(table.past ?? 0);
}

const control = (label, d, onclick) =>
  el(
    "button.quiet.small",
    { "aria-label": label, title: label, onclick },
    svgEl("svg", { viewBox: "0 0 12 12" }, svgEl("path", { d })),
  );
const back = control("Turn before", "M1 1h2v10H1zM11 1v10L4 6z", () => stepBy(-1));
const play = control("Replay", "M2 1v10l9-5z", replay);
const forward = control("Turn after", "M9 1h2v10H9zM1 1v10l7-5z", () => stepBy(1));
const slider = el("input.grow", {
  type: "range",
  min: 0,
  "aria-label": "Turn",
  oninput: () => goTo(slider.valueAsNumber),
});
const reading = el("output");
fill(document.querySelector("#timeline"), back, play, forward, slider, reading);

export function showTimeline() {
  const { turn, turns } = table.status;
  slider.max = turn;
  slider.value = table.past ?? turn;
  slider.disabled = play.disabled = turn === 0;
  back.disabled = table.view.turn === 0;
  forward.disabled = table.past === null;
  play.ariaPressed = Boolean(replaying);
  reading.textContent = `Turn ${table.view.turn}${table.view.turn > turns ? "" : ` of ${turns}`}`;
  reading.classList.toggle("warn", table.past !== null);
}

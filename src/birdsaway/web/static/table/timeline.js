// The timeline under the map.

import { pause } from "../requests.js";
import { h, quietButton } from "../ui/tags.js";
import { state, update } from "./store.js";
import { look, stepBy } from "./sync.js";

const REPLAY_MS = 1500;
let replays = 0;

async function toggleReplay() {
  const mine = ++replays;
  if (!state.replaying) await look({ past: state.past ?? 0 });
  update({ replaying: !state.replaying });
  while (state.replaying) {
    await pause(REPLAY_MS);
    if (mine !== replays || !state.replaying) return;
    await stepBy(1);
    if (state.past === null) update({ replaying: false });
  }
}

/** @type {(label: string, d: string, onclick: () => unknown, more: Attributes) => Tag} */
function control(label, d, onclick, more) {
  const attributes = { "aria-label": label, title: label, "data-repeats": true, ...more };
  return quietButton(h("svg", { viewBox: "0 0 12 12" }, h("path", { d })), onclick, attributes);
}

export function timeline() {
  const { status, view, past, replaying } = state;
  const length = status.open_ended || view.turn > status.turns ? "" : ` of ${status.turns}`;
  const disabled = status.turn === 0;
  return [
    control("Turn before", "M1 1h2v10H1zM11 1v10L4 6z", () => stepBy(-1), { disabled: !view.turn }),
    control("Replay", "M2 1v10l9-5z", toggleReplay, { disabled, "aria-pressed": replaying }),
    control("Turn after", "M9 1h2v10H9zM1 1v10l7-5z", () => stepBy(1), { disabled: past === null }),
    h("input.grow", {
      type: "range",
      min: 0,
      max: status.turn,
      value: view.turn,
      disabled,
      "aria-label": "Turn",
      oninput: ({ target }) => look({ past: target.valueAsNumber }),
    }),
    h("output", { class: past !== null && "warn" }, `Turn ${view.turn}${length}`),
  ];
}

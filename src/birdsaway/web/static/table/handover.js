// Taking turns on one screen: a side's secrets are put away when the table waits for another side.
import { PAGE } from "../address.js";
import { once } from "../api.js";
import { dialog, el } from "../dom.js";
import { putRulerAway } from "../map-tools.js";
import { isOneScreen, setOneScreen } from "../one-screen.js";
import { map } from "./battle-map.js";
import { button } from "./parts.js";
import { isOver, isReferee, SPECTATOR, sideStatus, state, update, whenChanged } from "./store.js";
import { look } from "./sync.js";

/** The side that must act next. Whoever has the screen keeps it while they have orders to give. */
function awaitedSide() {
  const { roll, question, locked, auto_turn, sides } = state.status;
  if (!auto_turn || isOver()) return undefined;
  if (locked) return sideStatus(roll?.roller ?? question?.side ?? "")?.name;
  const waiting = sides.filter((side) => !side.ready).map(({ name }) => name);
  return waiting.find((name) => name === state.viewAs) ?? waiting[0];
}

/** @type {HTMLDialogElement | undefined} */
let cover;

const passTo = whenChanged(async (/** @type {string | undefined} */ side) => {
  cover?.close();
  // The referee's own view is only ever chosen on purpose.
  if (!side || [side, null].includes(state.viewAs)) return;
  const take = once(async () => {
    await look({ viewAs: side });
    update({ tab: "Orders" });
    box.close();
  });
  const words = el("p", { tabindex: -1 }, "Everyone else should look away.");
  const box = dialog(`Pass the screen to ${side}`, words, button(".primary", `Play ${side}`, take));
  box.classList.add("cover");
  // One Enter too many must not open the next player's view.
  words.focus();
  cover = box;
  // Where the last player was looking, or measuring, may be where their hidden ship lies.
  putRulerAway(map);
  update({ inspected: null, logFilter: "" });
  await Promise.all([look({ viewAs: SPECTATOR, past: null }), map.fit()]);
});

export function drawHandover() {
  if (!state.busy) passTo(isReferee() && isOneScreen(PAGE) ? awaitedSide() : undefined);
}

export function oneScreenChoice() {
  const onchange = ({ target }) => setOneScreen(PAGE, target.checked);
  const box = el("input", { type: "checkbox", checked: isOneScreen(PAGE), onchange });
  return el("label.row.line.small", box, "The players take turns on this screen");
}

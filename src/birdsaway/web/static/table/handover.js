// Taking turns on one screen: a side's secrets are put away when the table waits for another side.
import { PAGE } from "../address.js";
import { once } from "../api.js";
import { dialog, el, fill, find } from "../dom.js";
import { putRulerAway } from "../map-tools.js";
import { isOneScreen, setOneScreen } from "../one-screen.js";
import { map } from "./battle-map.js";
import { button } from "./parts.js";
import {
  isOver,
  isReferee,
  NOTHING_IN_HAND,
  SPECTATOR,
  sideStatus,
  state,
  update,
  whenChanged,
} from "./store.js";
import { look } from "./sync.js";

/** @type {{side: string, box: HTMLDialogElement} | undefined} */
let cover;
// Anyone may have opened the page, or come back to it, whichever view its address names.
let visits = 1;
let visitCovered = 0;

/** The side that must act next. Whoever has the screen keeps it while they have orders to give. */
function awaitedSide() {
  const { roll, question, locked, sides } = state.status;
  if (locked) return sideStatus(roll?.roller ?? question?.side ?? "")?.name;
  const waiting = sides.filter((side) => !side.ready).map(({ name }) => name);
  return waiting.find((name) => name === (cover?.side ?? state.viewAs)) ?? waiting[0];
}

/** Where the last player was looking, or measuring, may be where their hidden ship lies. */
async function putSecretsAway() {
  putRulerAway(map);
  update({ ...NOTHING_IN_HAND, tab: "Orders" });
  await look({ viewAs: SPECTATOR, past: null });
  await map.fit().catch(() => {});
}

function uncover() {
  const box = cover?.box;
  cover = undefined;
  box?.close();
}

/** @param {string} side */
function coverFor(side) {
  const putAway = putSecretsAway();
  const take = once(async () => {
    await putAway;
    await look({ viewAs: side, past: null });
    await map.still().catch(() => {});
    if (cover?.box !== box) return;
    uncover();
    find("#next").querySelector("input")?.focus();
  });
  const words = el("p", { tabindex: -1 }, "Everyone else should look away.");
  const box = dialog(`Pass the screen to ${side}`, words, button(".primary", `Play ${side}`, take));
  box.classList.add("cover");
  // It cannot be dismissed, since the shared screen beneath would run the turn without this side.
  find("[aria-label=Close]", box).remove();
  box.onkeydown = (event) => event.key === "Escape" && event.preventDefault();
  box.addEventListener("close", () => cover?.box === box && coverFor(side));
  // One Enter too many must not open the next player's view.
  words.focus();
  cover = { side, box };
}

const passTo = whenChanged((/** @type {string | undefined} */ side) => {
  const inHand = !cover && visitCovered === visits;
  visitCovered = visits;
  uncover();
  // Once the page is open, the referee's own view is only ever chosen on purpose.
  if (!side || (inHand && [side, null].includes(state.viewAs))) return;
  for (const box of document.querySelectorAll("dialog")) box.close();
  fill(find("#toasts"));
  // Everyone gathers round for the result.
  if (side === SPECTATOR) putSecretsAway();
  else coverFor(side);
});

export function drawHandover() {
  if (state.busy) return;
  const inTurns = isReferee() && state.status.auto_turn && isOneScreen(PAGE);
  const next = isOver() ? SPECTATOR : awaitedSide();
  passTo(inTurns ? next : undefined, visits);
}

addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  visits++;
  update();
});

export function oneScreenChoice() {
  const onchange = ({ target }) => setOneScreen(PAGE, target.checked);
  const box = el("input", { type: "checkbox", checked: isOneScreen(PAGE), onchange });
  return el("label.row.line.small", box, "The players take turns on this screen");
}

// Taking turns on one screen: a side's secrets are put away when the table waits for another side.
import { putRulerAway } from "../map-tools.js";
import { effect } from "../store.js";
import { find } from "../ui/parts.js";
import { button, h, stack } from "../ui/tags.js";
import { REFEREE, SPECTATOR } from "../words.js";
import { map } from "./battle-map.js";
import { AT_REST, isOver, sideStatus, state, takingTurns, update, viewer } from "./store.js";
import { look } from "./sync.js";

// Anyone may have opened the page, or come back to it, whichever view its address names.
let visits = 1;
let visitCovered = 0;
let putAway = Promise.resolve();

/** Find the side that must act next. Whoever has the screen keeps it while they have orders to give. */
export function awaitedSide() {
  const { roll, question, locked, sides } = state.status;
  if (locked) return sideStatus(roll?.roller ?? question?.side ?? "")?.name;
  const waiting = sides.filter((side) => !side.ready).map(({ name }) => name);
  return waiting.find((name) => name === state.viewAs) ?? waiting[0];
}

/** Where the last player was looking, or measuring, may be where their hidden ship lies. */
async function putSecretsAway() {
  putRulerAway(map);
  for (const box of document.querySelectorAll("dialog")) if (!box.matches(".cover")) box.close();
  find("#toasts").replaceChildren();
  update(AT_REST);
  await look({ viewAs: SPECTATOR, past: null });
  await map.fit().catch(() => {});
}

/** @type {(seat: string, back?: string) => void} `back` may keep the screen after all. */
function passTo(seat, back) {
  putAway = putSecretsAway();
  // The shared screen has no secrets, so everyone may gather round.
  update({ cover: seat === SPECTATOR ? null : { seat, back } });
}

/** @param {string} seat Show its view; on a screen that is passed round, only from behind the cover. */
export function changeView(seat) {
  if (takingTurns() && !isOver()) return passTo(seat, viewer());
  return look({ viewAs: seat === REFEREE ? null : seat });
}

/** @param {string} seat */
async function take(seat) {
  const { cover } = state;
  await putAway;
  await look({ viewAs: seat === REFEREE ? null : seat, past: null });
  await map.still();
  if (state.cover !== cover) return;
  update({ cover: null });
  // The focus was on the cover. It goes to a roll that is waiting, or else to the top of the panel.
  (find("#next").querySelector("input") ?? find("#tabs [aria-selected=true]")).focus();
}

export function cover() {
  if (!state.cover) return null;
  const { seat, back } = state.cover;
  const title = `Pass the screen to ${seat === REFEREE ? "the referee" : seat}`;
  const body = stack(
    h("h2", title),
    // It has the focus, so that one Enter too many does not open the next player's view.
    h("p", { tabindex: -1, autofocus: true }, "Everyone else should look away."),
    button(".primary", seat === REFEREE ? "Show every secret" : `Play ${seat}`, () => take(seat)),
    back && button(".quiet", "Go back", () => take(back)),
  );
  /** @type {Handler} It cannot be waved away. Older browsers know nothing of `closedby`. */
  const show = ({ target }) => target.isConnected && target.showModal();
  const stays = { closedby: "none", onmount: show, onclose: show };
  return h("dialog.cover", { key: seat, "aria-label": title, ...stays }, body);
}

/** @type {string | undefined} The seat that should have the screen, as of the last finished change. */
let due;

function dueSeat() {
  if (state.busy) return due;
  const { cover } = state;
  const stillWaits =
    cover && !cover.back && !state.status.locked && sideStatus(cover.seat)?.ready === false;
  if (!takingTurns()) due = undefined;
  else if (isOver()) due = SPECTATOR;
  else due = stillWaits ? cover.seat : awaitedSide();
  return due;
}

function handOver() {
  const inHand = visitCovered === visits;
  visitCovered = visits;
  // A view that was chosen on purpose stays, until the table waits for someone else.
  if (state.cover?.back) return;
  const keeps = inHand && !state.cover && [due, null].includes(state.viewAs);
  if (due && !keeps) passTo(due);
  else if (state.cover) update({ cover: null });
}

export const handoverEffect = effect(() => [dueSeat(), visits], handOver);

window.addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  visits++;
  update({ cover: null });
});

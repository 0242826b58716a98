// The editor's map: ships, their velocity arrows and landmarks can be dragged.
import { TableMap } from "../map.js";
import { latest } from "../requests.js";
import { create } from "../ui/patch.js";
import { h } from "../ui/tags.js";
import { ask, change, look, review, state, watch } from "./store.js";

// A shorter arrow has its handle held off, so that the ship can still be grabbed.
const CLEAR_PIXELS = 26;

/** @type {(a: XY, b: XY) => XY} */
const add = (a, b) => [a[0] + b[0], a[1] + b[1]];

export const map = new TableMap(create(h("div", { id: "map" })), async (wanted) => {
  return review.value && (await ask("/api/editor/map", {}, wanted)).svg;
});

/** @param {string} name */
const indexOf = (name) => state.draft.ships.findIndex((ship) => ship.name === name);

/** @type {(ship?: string) => Point} Make a form's Point. An offset is measured from that ship. */
export const pointer = (ship) => (field, owner) => {
  const from = ship && field.kind === "offset" && review.value?.ships[indexOf(ship)]?.xy;
  return map.point(field, owner, from || undefined);
};

export const chosenShip = () => state.draft.ships.at(state.view.ship) ?? state.draft.ships.at(-1);

/** @param {number} index */
export function chooseShip(index) {
  look({ tab: "Ships", ship: index });
  const chip = document.querySelector(`[data-focus="ship-${index}"]`);
  if (chip instanceof HTMLElement) chip.focus();
}

function showHandles() {
  const scale = Number(map.sheet.firstElementChild?.getAttribute("data-scale"));
  if (!scale || !review.value) return;
  /** @type {Shape[]} */
  const shapes = [];
  for (const [index, { xy, vxy }] of review.value.ships.entries()) {
    const ship = state.draft.ships[index];
    const chosen = state.view.tab === "Ships" && ship && ship === chosenShip();
    const long = Math.hypot(...vxy) * scale >= CLEAR_PIXELS;
    const way = Math.atan2(vxy[1], vxy[0]);
    const heldOff = vxy.some(Boolean) ? [Math.cos(way), Math.sin(way)] : [0, -1];
    const tip = add(xy, long ? vxy : heldOff.map((part) => (part * (CLEAR_PIXELS + 6)) / scale));
    if (chosen) shapes.push({ kind: "ring", at: xy, ship: ship.name });
    if (chosen || long) shapes.push({ kind: "handle", at: tip, name: String(index) });
  }
  map.overlay("handles", shapes);
}

/** Keep the map in step with the store. Call it once the page is drawn from the store. */
export function followWithMap() {
  let drawn = { contents: "", opened: 0 };
  function redraw() {
    if (!review.value) return;
    const { rules, ships, landmarks, allies, house_rules } = state.draft;
    const contents = JSON.stringify([rules, ships, landmarks, allies, house_rules]);
    map.grid = review.value.grid;
    if (state.opened !== drawn.opened) map.fit();
    else if (contents !== drawn.contents) map.refresh();
    drawn = { contents, opened: state.opened };
  }
  const callOffPointing = () => map.cancel();
  watch(() => [review.value], redraw);
  watch(() => [state.view], callOffPointing);
  watch(() => [review.value, state.view], showHandles);
  new MutationObserver(showHandles).observe(map.sheet, { childList: true });
}

map.onClick = (/** @type {Spot} */ { piece, handle }) => {
  if (handle) chooseShip(Number(handle));
  else if (piece?.kind === "landmark") look({ tab: "Battle" });
  else if (piece) chooseShip(indexOf(piece.name));
};

/**
 * @param {XY} from
 * @param {(measured: Api.Measurement) => Shape[]} sketch What to show while it is held at a point.
 * @param {(to: XY) => Promise<unknown>} put
 * @returns {Drag}
 */
function drag(from, sketch, put) {
  let held = true;
  return {
    move: latest(async (/** @type {XY} */ to) => {
      const measured = await map.measure(to, from);
      if (held) map.overlay("drag", sketch(measured));
    }),
    drop(to) {
      held = false;
      return put(to).finally(() => map.overlay("drag", []));
    },
  };
}

/** @type {(at: XY, pixels: number, text: string) => Shape[]} */
const marker = (at, pixels, text) => [
  { kind: "ring", at, pixels },
  { kind: "label", at, text },
];

map.grab = (/** @type {Spot} */ { piece, handle }) => {
  if (!handle && piece?.kind === "landmark") {
    const put = (/** @type {XY} */ to) => change({ do: "move landmark", name: piece.name, to });
    return drag(piece.xy, ({ xy, words }) => marker(xy, 12, words), put);
  }
  const index = handle ? Number(handle) : indexOf(piece?.name ?? "");
  const [ship, course] = [state.draft.ships[index], review.value?.ships[index]];
  if (!ship || !course) return undefined;
  return drag(
    course.xy,
    ({ xy, words }) => [
      { kind: "path", points: handle ? [course.xy, xy] : [xy, add(xy, course.vxy)], style: "move" },
      ...(handle ? marker(xy, 9, `${words} a turn`) : marker(xy, 17, words)),
    ],
    async (to) => {
      await change({ do: "move", ship: ship.name, key: handle ? "velocity" : "at", to });
      chooseShip(indexOf(ship.name));
    },
  );
};

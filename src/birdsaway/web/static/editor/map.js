// The editor's map: ships, their velocity arrows and landmarks can be dragged.
import { TableMap } from "../map.js";
import { latest } from "../requests.js";
import { effect } from "../store.js";
import { create, h } from "../ui/patch.js";
import { ask, change, look, review, state, subscribe } from "./store.js";

/** @import {Drag, Piece, Spot, XY} from "../map.js" */
/** @typedef {Parameters<TableMap["overlay"]>[1]} Shapes */

// A shorter arrow has its handle held off, so that the ship can still be grabbed.
const CLEAR_PIXELS = 26;

/** @type {(a: XY, b: XY) => XY} */
const add = (a, b) => [a[0] + b[0], a[1] + b[1]];

export const mapNode = create(h("div", { id: "map" }));
export const map = new TableMap(mapNode, {
  // Each draft's review names its own.
  grid: "",
  async source({ width, height, window = [] }) {
    if (!review.value) return undefined;
    const query = new URLSearchParams({ width: String(width), height: String(height) });
    for (const edge of window) query.append("window", String(edge));
    return (await ask(`/api/editor/map?${query}`)).svg;
  },
});

/** @param {string} name */
const indexOf = (name) => state.draft.ships.findIndex((ship) => ship.name === name);

/** @param {string} ship */
export const placeOf = (ship) => review.value?.ships[indexOf(ship)]?.xy;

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
  /** @type {Shapes} */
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
  subscribe(effect(() => [review.value], redraw));
  subscribe(effect(() => [state.view], callOffPointing));
  subscribe(effect(() => [review.value, state.view], showHandles));
  new MutationObserver(showHandles).observe(map.sheet, { childList: true });
}

map.onClick = (/** @type {Spot} */ { piece, handle }) => {
  if (handle) chooseShip(Number(handle));
  else if (piece?.kind === "landmark") look({ tab: "Battle" });
  else if (piece) chooseShip(indexOf(piece.name));
};

/**
 * @param {(to: XY) => Promise<Shapes>} sketch What to show while it is held at a point.
 * @param {(to: XY) => Promise<unknown>} put
 * @returns {Drag}
 */
function drag(sketch, put) {
  let held = true;
  const move = latest(async (/** @type {XY} */ to) => {
    const shapes = await sketch(to);
    if (held) map.overlay("drag", shapes);
  });
  /** @param {XY} to */
  function drop(to) {
    held = false;
    return put(to).finally(() => map.overlay("drag", []));
  }
  return { move, drop };
}

/** @param {Piece} landmark */
const dragLandmark = ({ name, xy: from }) =>
  drag(
    async (to) => {
      const { xy, words } = await map.measure(to, from);
      return [
        { kind: "ring", at: xy, pixels: 12 },
        { kind: "label", at: xy, text: words },
      ];
    },
    (to) => change({ do: "move landmark", name, to }),
  );

map.grab = (/** @type {Spot} */ { piece, handle }) => {
  if (!handle && piece?.kind === "landmark") return dragLandmark(piece);
  const index = handle ? Number(handle) : indexOf(piece?.name ?? "");
  const [ship, course] = [state.draft.ships[index], review.value?.ships[index]];
  if (!ship || !course) return undefined;
  return drag(
    async (to) => {
      const { xy, words } = await map.measure(to, course.xy);
      return [
        {
          kind: "path",
          points: handle ? [course.xy, xy] : [xy, add(xy, course.vxy)],
          style: "move",
        },
        { kind: "ring", at: xy, pixels: handle ? 9 : 17 },
        { kind: "label", at: xy, text: handle ? `${words} a turn` : words },
      ];
    },
    async (to) => {
      await change({ do: "move", ship: ship.name, key: handle ? "velocity" : "at", to });
      chooseShip(indexOf(ship.name));
    },
  );
};

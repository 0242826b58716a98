// The editor's map: ships, their velocity arrows and landmarks can be dragged.
import { latest } from "../api.js";
import { find } from "../dom.js";
import { TableMap } from "../map.js";
import { ask, change, look, state } from "./store.js";

// A shorter arrow has its handle held off, so that the ship can still be grabbed.
const CLEAR_PIXELS = 26;
const add = (a, b) => [a[0] + b[0], a[1] + b[1]];

export const map = new TableMap(find("#map"), {
  // Each draft's review names its own.
  grid: "",
  async source({ width, height, window = [] }) {
    const query = new URLSearchParams({ width: String(width), height: String(height) });
    for (const edge of window) query.append("window", String(edge));
    return (await ask(`/api/editor/map?${query}`)).svg;
  },
});

const indexOf = (piece) => state.draft.ships.findIndex((ship) => ship.name === piece.name);

export function chooseShip(index) {
  look({ tab: "Ships", ship: index });
  const chip = document.querySelector(`[data-focus="ship-${index}"]`);
  if (chip instanceof HTMLElement) chip.focus();
}

export function showHandles() {
  const scale = Number(map.sheet.firstElementChild?.getAttribute("data-scale"));
  if (!scale) return;
  const shapes = state.review.ships.flatMap(({ xy, vxy }, index) => {
    const chosen = state.view.tab === "Ships" && index === state.view.ship;
    const long = Math.hypot(...vxy) * scale >= CLEAR_PIXELS;
    const way = Math.atan2(vxy[1], vxy[0]);
    const heldOff = vxy.some(Boolean) ? [Math.cos(way), Math.sin(way)] : [0, -1];
    const tip = add(xy, long ? vxy : heldOff.map((part) => (part * (CLEAR_PIXELS + 6)) / scale));
    return [
      chosen && { kind: "ring", at: xy, ship: state.draft.ships[index].name },
      (chosen || long) && { kind: "handle", at: tip, name: index },
    ].filter(Boolean);
  });
  map.overlay("handles", shapes);
}

new MutationObserver(showHandles).observe(map.sheet, { childList: true });

map.onClick = (spot) => {
  const { piece, handle } = spot;
  if (handle) chooseShip(Number(handle));
  else if (piece?.kind === "landmark") look({ tab: "Battle" });
  else if (piece) chooseShip(indexOf(piece));
};

/**
 * @param {(to: number[]) => Promise<object[]>} sketch What to show while it is held at a point.
 * @param {(to: number[]) => Promise<unknown>} put
 */
function drag(sketch, put) {
  let held = true;
  const move = latest(async (/** @type {number[]} */ to) => {
    const shapes = await sketch(to);
    if (held) map.overlay("drag", shapes);
  });
  function drop(to) {
    held = false;
    return put(to).finally(() => map.overlay("drag", []));
  }
  return { move, drop };
}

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

map.grab = (spot) => {
  const { piece, handle } = spot;
  if (!handle && !piece) return undefined;
  if (!handle && piece?.kind === "landmark") return dragLandmark(piece);
  const index = handle ? Number(handle) : indexOf(piece);
  const { xy: from, vxy } = state.review.ships[index];
  async function sketch(to) {
    const { xy, words } = await map.measure(to, from);
    const arrow = handle ? [from, xy] : [xy, add(xy, vxy)];
    return [
      { kind: "path", points: arrow, style: "move" },
      { kind: "ring", at: xy, pixels: handle ? 9 : 17 },
      { kind: "label", at: xy, text: handle ? `${words} a turn` : words },
    ];
  }
  async function put(to) {
    await change({
      do: "move",
      ship: state.draft.ships[index].name,
      key: handle ? "velocity" : "at",
      to,
    });
    chooseShip(index);
  }
  return drag(sketch, put);
};

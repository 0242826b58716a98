// The editor's map: ships and their velocity arrows can be dragged.
import { latest } from "../api.js";
import { TableMap } from "../map.js";
import { look, view } from "./parts.js";
import { ask, change, store } from "./store.js";

// A shorter arrow has its handle held off, so that the ship can still be grabbed.
const CLEAR_PIXELS = 26;
const add = (a, b) => [a[0] + b[0], a[1] + b[1]];

export const map = new TableMap(document.querySelector("#map"), {
  async source({ width, height, window = [] }) {
    const query = new URLSearchParams([["width", width], ["height", height], ...window.map((edge) => ["window", edge])]);
    return (await ask(`/api/editor/map?${query}`)).svg;
  },
});

const indexOf = (piece) => store.draft.ships.findIndex((ship) => ship.name === piece.name);

export function chooseShip(index) {
  look({ tab: "Ships", ship: index });
  document.querySelector(`[data-focus="ship-${index}"]`)?.focus();
}

export function showHandles() {
  const scale = Number(map.sheet.firstChild?.dataset.scale);
  if (!scale) return;
  const shapes = store.review.ships.flatMap(({ xy, vxy }, index) => {
    const chosen = view.tab === "Ships" && index === view.ship;
    const long = Math.hypot(...vxy) * scale >= CLEAR_PIXELS;
    const way = Math.atan2(vxy[1], vxy[0]);
    const heldOff = vxy.some(Boolean) ? [Math.cos(way), Math.sin(way)] : [0, -1];
    const tip = add(xy, long ? vxy : heldOff.map((part) => (part * (CLEAR_PIXELS + 6)) / scale));
    return [chosen && { kind: "ring", at: xy, ship: store.draft.ships[index].name }, (chosen || long) && { kind: "handle", at: tip, name: index }].filter(Boolean);
  });
  map.overlay("handles", shapes);
}

new MutationObserver(showHandles).observe(map.sheet, { childList: true });

map.onClick = ({ piece, handle }) => {
  if (handle) chooseShip(Number(handle));
  else if (piece) chooseShip(indexOf(piece));
};

map.grab = ({ piece, handle }) => {
  if (!handle && !piece) return undefined;
  const index = handle ? Number(handle) : indexOf(piece);
  const { xy: from, vxy } = store.review.ships[index];
  let held = true;
  const move = latest(async (to) => {
    const { xy, words } = await map.measure(to, from);
    const arrow = handle ? [from, xy] : [xy, add(xy, vxy)];
    const shapes = [{ kind: "path", points: arrow, style: "move" }, { kind: "ring", at: xy, pixels: handle ? 9 : 17 }, { kind: "label", at: xy, text: handle ? `${words} a turn` : words }];
    if (held) map.overlay("drag", shapes);
  });
  async function drop(to) {
    held = false;
    await change({ do: "move", ship: store.draft.ships[index].name, key: handle ? "velocity" : "at", to }).finally(() => map.overlay("drag", []));
    chooseShip(index);
  }
  return { move, drop };
};

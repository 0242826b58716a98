// What works the map: its buttons and ruler, and the mouse, touch and keys. Points are in pixels.
import { tape } from "./shapes.js";
import { find } from "./ui/parts.js";
import { button, card, h } from "./ui/tags.js";

/** @import {TableMap} from "./map.js" */

const RING = "M2 10a8 8 0 1 0 16 0a8 8 0 1 0-16 0";
// Each with its sign, and the sign's dashes.
/** @type {Record<string, [label: string, sign?: string, dashes?: string]>} */
const LAYERS = {
  vectors: ["Next move, if it coasts", "M2 10h16M13 6l5 4-5 4"],
  trails: ["Trails", "M1 10h7a2 2 0 1 0 4 0a2 2 0 1 0-4 0M12 10h7"],
  cone: ["Seeker cones", "M2 10 16 3q4 7 0 14z"],
  reach: ["Missile reach", RING, "4 3.2"],
  damper: ["Damper range", RING, "0 3.14"],
  numbers: ["Grid numbers"],
  label: ["Names"],
};

/** @type {(d: string, dashes?: string) => Tag} */
function icon(d, dashes) {
  const path = h("path", { d, "stroke-dasharray": dashes });
  return h("svg", { viewBox: "0 0 20 20", "aria-hidden": true }, path);
}

/** @param {TableMap} map */
export function putRulerAway(map) {
  map.cancel();
  map.overlay("ruler", []);
  find("[aria-label=Ruler]", map.node).ariaPressed = "false";
}

/** @param {TableMap} map */
async function ruler(map) {
  const button = find("[aria-label=Ruler]", map.node);
  const measuring = button.ariaPressed !== "true";
  putRulerAway(map);
  button.ariaPressed = String(measuring);
  const start = measuring && (await map.pickPoint("Ruler: click where to measure from"));
  const end = start && (await map.pickPoint("Ruler: click where to measure to", start.xy));
  if (end) map.overlay("ruler", tape(end));
  else button.ariaPressed = "false";
}

/** @param {TableMap} map */
export function mapTools(map) {
  /** @type {(label: string, path: string, onclick: Handler) => Tag} */
  const tool = (label, path, onclick) =>
    button("", icon(path), onclick, { "aria-label": label, title: label, "data-repeats": true });
  const layers = Object.entries(LAYERS).map(([layer, [label, sign, dashes]]) => {
    const box = h("input", {
      type: "checkbox",
      onmount: ({ target }) => target.setAttribute("checked", ""),
      onchange: () => map.node.classList.toggle(`without-${layer}`),
    });
    return h("label.row.line", box, h("span.grow", label), sign && icon(sign, dashes));
  });
  const key = { "aria-label": "Layers and key", title: "Layers and key" };
  const summary = h("summary.button", key, icon("M10 3l8 4.5-8 4.5-8-4.5zM2 12l8 4.5 8-4.5"));
  return h(
    ".map-tools",
    tool("Zoom in", "M10 4v12M4 10h12", () => map.zoom(1.5)),
    tool("Zoom out", "M4 10h12", () => map.zoom(1 / 1.5)),
    tool("Fit the battle", "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4", () => map.fit()),
    tool("Ruler", "M2 13 13 2l5 5L7 18zM6 9l2 2M9 6l2 2", () => ruler(map)),
    h("details", summary, card({ class: "small" }, layers)),
  );
}

const SLOP = 5;
const KEY_STEP = 60;
/** @type {Record<string, XY>} */
export const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(a: XY, b: XY) => number} */
export const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(surface: HTMLElement, map: TableMap) => void} */
export function watchGestures(surface, map) {
  const fingers = new Map();
  /** @type {{at: XY, moved?: boolean, target?: EventTarget | null, held?: Drag}} */
  let press = { at: [0, 0] };
  /** @param {MouseEvent} event */
  const where = (event) => {
    const box = surface.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const at = where(event);
    fingers.set(event.pointerId, at);
    surface.setPointerCapture(event.pointerId);
    if (fingers.size > 1) press = { at, moved: true };
    else press = { at, target: event.target, held: map.hold(at, event.target) };
  });

  surface.addEventListener("pointermove", (event) => {
    const at = where(event);
    const before = fingers.get(event.pointerId);
    if (!before) return void map.hover(at);
    press.moved ||= gap(at, press.at) > SLOP;
    if (!press.moved) return;
    fingers.set(event.pointerId, at);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) map.zoom(gap(at, other) / (gap(before, other) || 1), other);
    else if (press.held) press.held.move(at);
    else map.pan(at[0] - before[0], at[1] - before[1]);
  });

  surface.addEventListener("pointerup", (event) => {
    if (!fingers.delete(event.pointerId)) return;
    if (!press.moved) map.click(press.at, press.target);
    else press.held?.drop(where(event));
  });
  surface.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));

  /** @param {WheelEvent} event */
  const wheel = (event) => {
    event.preventDefault();
    const pixels = Math.max(-200, Math.min(200, event.deltaY * (event.deltaMode ? 30 : 1)));
    map.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), where(event));
  };
  surface.addEventListener("wheel", wheel, { passive: false });

  surface.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = event.shiftKey ? KEY_STEP / 6 : KEY_STEP;
    if (event.key in WAYS) map.pan(...WAYS[event.key].map((part) => -part * step));
    else if (event.key === "+" || event.key === "=") map.zoom(1.5);
    else if (event.key === "-") map.zoom(1 / 1.5);
    else if (event.key.toLowerCase() === "f") map.fit();
    else if (event.key === "Enter") map.click([surface.clientWidth / 2, surface.clientHeight / 2]);
    else return;
    event.preventDefault();
  });
}

// Mouse, touch and keys on the map, as pans, zooms, clicks and drags. Points are in pixels.

const SLOP = 5;
const KEY_STEP = 60;
/** @type {Record<string, XY>} */
export const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(a: XY, b: XY) => number} */
export const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(surface: HTMLElement, map: import("./map.js").TableMap) => void} */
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

// Mouse, touch and keys on the map, as pans, zooms, clicks and drags. Points are in pixels.

const SLOP = 5;
const KEY_STEP = 60;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @type {(a: XY, b: XY) => number} */
export const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * @param {HTMLElement} surface
 * @param {Pick<import("./map.js").TableMap, "pan" | "zoom" | "fit" | "click" | "hover" | "hold">} on
 */
export function watchGestures(surface, on) {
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
    press =
      fingers.size > 1
        ? { at, moved: true }
        : { at, target: event.target, held: on.hold(at, event.target) };
  });

  surface.addEventListener("pointermove", (event) => {
    const at = where(event);
    const before = fingers.get(event.pointerId);
    if (!before) return void on.hover(at);
    press.moved ||= gap(at, press.at) > SLOP;
    if (!press.moved) return;
    fingers.set(event.pointerId, at);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) on.zoom(gap(at, other) / (gap(before, other) || 1), other);
    else if (press.held) press.held.move(at);
    else on.pan(at[0] - before[0], at[1] - before[1]);
  });

  surface.addEventListener("pointerup", (event) => {
    if (!fingers.delete(event.pointerId)) return;
    if (!press.moved) on.click(press.at, press.target);
    else press.held?.drop(where(event));
  });
  surface.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));

  /** @param {WheelEvent} event */
  const wheel = (event) => {
    event.preventDefault();
    const pixels = Math.max(-200, Math.min(200, event.deltaY * (event.deltaMode ? 30 : 1)));
    on.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), where(event));
  };
  surface.addEventListener("wheel", wheel, { passive: false });

  surface.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = event.shiftKey ? KEY_STEP / 6 : KEY_STEP;
    if (event.key in ARROWS) on.pan(ARROWS[event.key][0] * step, ARROWS[event.key][1] * step);
    else if (event.key === "+" || event.key === "=") on.zoom(1.5);
    else if (event.key === "-") on.zoom(1 / 1.5);
    else if (event.key.toLowerCase() === "f") on.fit();
    else if (event.key === "Enter") on.click([surface.clientWidth / 2, surface.clientHeight / 2]);
    else return;
    event.preventDefault();
  });
}

// The map's frame: pan, zoom, pointing and the ruler. The server draws the map itself.
import { get } from "./api.js";
import { gap, mapTools, watchGestures } from "./map-tools.js";
import { latest } from "./requests.js";
import { drawShape, tape } from "./shapes.js";
import { find, picture } from "./ui/parts.js";
import { create, patch } from "./ui/patch.js";
import { h, quietButton } from "./ui/tags.js";

// Pixels to a map unit.
const SCALES = [1e-4, 400];
const SETTLE_MS = 120;
const MOVE_MS = 700;
// In pixels: a counter that moves less still covers the spot that it left.
const LEAST_SLIDE = 6;
// With more counters on the move than this, only the ships slide.
const MOST_SLIDING = 200;

/** @typedef {{left: number, top: number, scale: number}} Camera */
/** @typedef {{accept?: (spot: Spot) => unknown, hover?: (xy: XY) => unknown}} Picking */
/** @typedef {Element & {dataset: Record<string, string>}} Counter */
/** @typedef {{width: number, height: number, window?: number[]}} Wanted */

export class TableMap {
  /** @type {(spot: Spot) => void} */
  onClick = () => {};
  /** @type {(spot: Spot) => Drag | undefined | null | false} What can be dragged from there. */
  grab = () => undefined;
  /** Set by whoever reads the battle or the draft. */
  grid = "";
  /** @type {Camera} Where the user is looking. */
  #camera = { left: 0, top: 0, scale: 1 };
  /** @type {{svg: HTMLElement, camera: Camera} | null} */
  #drawn = null;
  #following = true;
  #moves = 0;
  #animate = false;
  /** @type {Map<string, Shape[]>} */
  #overlays = new Map();
  /** @type {(Picking & {resolve: (spot?: Spot) => void}) | null} */
  #picking = null;
  #settling = 0;
  #loading = Promise.resolve();
  #sliding = Promise.resolve();

  /**
   * @param {Element} node
   * @param {(wanted: Wanted) => Promise<string | undefined>} source Resolves to the server's SVG;
   *   with no `window` it fits the action.
   */
  constructor(node, source) {
    this.node = node;
    this.source = source;
    const help =
      "Map. Arrow keys pan, plus and minus zoom, F fits, and Enter points at the centre.";
    this.sheet = create(h(".map-sheet"));
    this.ink = create(h("svg.map-ink", { "aria-hidden": true }));
    const named = { tabindex: 0, role: "application", "aria-label": help };
    this.surface = create(h(".map-surface", named, this.sheet, this.ink));
    this.prompt = create(h(".map-prompt", { role: "status", hidden: true }));
    node.classList.add("map-frame");
    node.prepend(this.surface, this.prompt, create(mapTools(this)));
    watchGestures(this.surface, this);
    window.addEventListener("keydown", (event) => event.key === "Escape" && this.cancel());
    new ResizeObserver(() => this.#drawn && this.#settle()).observe(this.surface);
  }

  size = () => [this.surface.clientWidth, this.surface.clientHeight];
  scale = () => this.#camera.scale;

  /** @type {(xy: XY, radius: number) => boolean} Whether a spot and all about it are in sight. */
  shows(xy, radius) {
    const [size, reach] = [this.size(), radius * this.scale()];
    return this.#toScreen(xy).every((at, axis) => at >= reach && at + reach <= size[axis]);
  }

  /** Resolves once the map is drawn, or has failed to be, and its counters have stopped moving. */
  async still() {
    await this.#loading.catch(() => {});
    await this.#sliding;
  }

  /** Draw again. With `animate`, counters slide in from where their move began. */
  refresh({ animate = false } = {}) {
    this.#animate ||= animate;
    this.#loading = this.#load();
    return this.#loading;
  }

  fit() {
    this.#following = true;
    this.#moves++;
    return this.refresh();
  }

  zoom(factor = 1, at = this.size().map((size) => size / 2)) {
    if (!this.#drawn) return;
    const [x, y] = this.#toMap(at);
    const scale = Math.min(Math.max(this.#camera.scale * factor, SCALES[0]), SCALES[1]);
    this.#look({ left: x - at[0] / scale, top: y - at[1] / scale, scale });
  }

  /** @type {(xy: XY, radius: number) => void} Look at a spot, so that `radius` about it just fits. */
  lookAt([x, y], radius) {
    const [width, height] = this.size();
    const scale = Math.min(width, height) / 2 / radius;
    this.#look({ left: x - width / 2 / scale, top: y - height / 2 / scale, scale });
  }

  /** @type {(name: string, shapes: Shape[]) => void} Show these in place of any of that name. */
  overlay(name, shapes) {
    if (!shapes.length && !this.#overlays.get(name)?.length) return;
    this.#overlays.set(name, shapes);
    this.#drawInk();
  }

  /**
   * Ask for a click. Resolves to the first spot that `accept` likes, or to nothing if called off.
   * @type {(words: string, options?: Picking) => Promise<Spot | undefined>}
   */
  pick(words, { accept = () => true, hover } = {}) {
    this.cancel();
    const cancel = quietButton("Cancel", () => this.cancel());
    patch(this.prompt, h("span", words), cancel);
    this.prompt.hidden = false;
    this.node.classList.add("picking");
    return new Promise((resolve) => {
      this.#picking = { resolve, accept, hover };
    });
  }

  /** @param {Spot} [spot] What was picked, if anything. */
  cancel(spot) {
    this.#picking?.resolve(spot);
    this.#picking = null;
    this.prompt.hidden = true;
    this.node.classList.remove("picking");
    this.overlay("measure", []);
  }

  /** @type {(xy: XY, from?: XY) => Promise<Api.Measurement>} Have the server measure a point. */
  measure([x, y], [from_x, from_y] = [0, 0]) {
    return get(`/api/boards/${this.grid}/point`, { x, y, from_x, from_y });
  }

  /** @type {(words: string, from?: XY) => Promise<Api.Measurement | undefined>} Ask, and measure. */
  async pickPoint(words, from) {
    const hover = latest(async (/** @type {XY} */ xy) => {
      const measured = await this.measure(xy, from);
      if (this.#picking?.hover === hover) this.overlay("measure", tape(measured));
    });
    const spot = await this.pick(words, { hover: from && hover });
    return spot && this.measure(spot.piece?.xy ?? spot.xy, from);
  }

  /** @type {(field: Field, owner: Values, from?: XY) => Promise<unknown>} Pick a form's value. */
  async point(field, owner, from) {
    const { key, kind, label } = field;
    if (kind === "place" || kind === "offset")
      return (await this.pickPoint(`${label}: click on the map`, from))?.[kind];
    /** @param {Spot} spot */
    const named = ({ piece }) =>
      piece?.names.find((name) => field.options.some(([each]) => each === name));
    const spot = await this.pick(`${label}: click a counter`, { accept: named });
    if (!spot) return undefined;
    return kind === "many" ? [...new Set([...(owner[key] ?? []), named(spot)])] : named(spot);
  }

  /** @param {XY} xy */
  #toScreen([x, y]) {
    const { left, top, scale } = this.#camera;
    return [(x - left) * scale, (y - top) * scale];
  }

  /** @param {XY} xy */
  #toMap([x, y]) {
    const { left, top, scale } = this.#camera;
    return [left + x / scale, top + y / scale];
  }

  /** What `source` would be asked for now. */
  wanted() {
    const [width, height] = this.size().map((size) => Math.min(Math.max(size, 200), 8000));
    const edges = [...this.#toMap([0, 0]), ...this.#toMap([width, height])];
    return { width, height, window: this.#following ? undefined : edges };
  }

  #load = latest(async () => {
    const [wanted, moves] = [this.wanted(), this.#moves];
    const markup = await this.source(wanted);
    if (!markup) return;
    const svg = picture(markup);
    svg.setAttribute("width", String(wanted.width));
    svg.setAttribute("height", String(wanted.height));
    const { left, top, scale } = svg.dataset;
    const camera = { left: Number(left), top: Number(top), scale: Number(scale) };
    if (moves === this.#moves || !this.#drawn) this.#camera = camera;
    this.#drawn = { svg, camera };
    this.sheet.replaceChildren(svg);
    this.#place();
    this.#sliding = this.#animate ? playMoves(svg) : Promise.resolve();
    this.#animate = false;
  });

  pan(dx = 0, dy = 0) {
    if (!this.#drawn) return;
    const [left, top] = this.#toMap([-dx, -dy]);
    this.#look({ ...this.#camera, left, top });
  }

  /** @param {Camera} camera */
  #look(camera) {
    this.#camera = camera;
    this.#following = false;
    this.#moves++;
    this.#place();
    this.#settle();
  }

  #settle() {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.refresh(), SETTLE_MS);
  }

  // Until the next drawing comes, the last is slid and stretched to suit the camera.
  #place() {
    if (!this.#drawn) return;
    const { svg, camera } = this.#drawn;
    const moved = this.#camera !== camera;
    if (moved) {
      const stretch = this.#camera.scale / camera.scale;
      const corner = this.#toScreen([camera.left, camera.top]);
      find(".world", svg).setAttribute("transform", `translate(${corner}) scale(${stretch})`);
      svg.style.setProperty("--unzoom", String(1 / stretch));
    }
    svg.classList.toggle("moving", moved);
    this.#drawInk();
  }

  #drawInk() {
    if (!this.#drawn) return;
    const shapes = [...this.#overlays.values()].flat();
    const ships = countersIn(this.sheet, ".piece:is(.ship, .bogey)");
    const counters = new Map(ships.map((counter) => [counter.dataset.name, counter]));
    const drawn = shapes.map((shape) => {
      const counter = shape.ship && counters.get(shape.ship);
      const px = (/** @type {XY} */ xy) => (counter ? this.#drawnAt(counter) : this.#toScreen(xy));
      return drawShape(shape, px, this.#camera.scale);
    });
    patch(this.ink, drawn);
  }

  /** @param {Counter} counter In a crowd it is moved aside from its true place. */
  #drawnAt({ dataset }) {
    const nudge = dataset.nudge.split(" ").map(Number);
    return this.#toScreen([+dataset.x, +dataset.y]).map((part, axis) => part + nudge[axis]);
  }

  /** @type {(at: XY, target?: EventTarget | null) => Spot} */
  #spot(at, target) {
    const node = target instanceof SVGElement ? target : undefined;
    const counters = countersIn(this.sheet, ".piece");
    // A finger is wider than a counter.
    const away = (/** @type {Counter} */ counter) => gap(this.#drawnAt(counter), at);
    const counter =
      counters.findLast((each) => each.contains(node ?? null)) ??
      counters.filter((each) => away(each) < 14).sort((a, b) => away(a) - away(b))[0];
    const spot = { xy: this.#toMap(at), handle: node?.dataset.handle };
    if (!counter) return spot;
    const { name, names, side, x, y } = counter.dataset;
    const kind = counter.classList[1];
    return { ...spot, piece: { kind, name, names: JSON.parse(names), side, xy: [+x, +y] } };
  }

  /** @type {(at: XY, target?: EventTarget | null) => void} */
  click(at, target) {
    if (!this.#drawn) return;
    const spot = this.#spot(at, target);
    if (!this.#picking) this.onClick(spot);
    else if (this.#picking.accept?.(spot)) this.cancel(spot);
  }

  /** @param {XY} at */
  hover = (at) => this.#drawn && this.#picking?.hover?.(this.#toMap(at));

  /** @type {(at: XY, target: EventTarget | null) => Drag | undefined} */
  hold(at, target) {
    const held = this.#drawn && !this.#picking && this.grab(this.#spot(at, target));
    if (!held) return undefined;
    /** @type {(step: keyof Drag) => (to: XY) => void} */
    const carry = (step) => (to) => {
      // The map must not refit itself under the hand.
      this.#following = false;
      held[step](this.#toMap(to));
    };
    return { move: carry("move"), drop: carry("drop") };
  }
}

/** @type {(root: Element, selector: string) => Counter[]} */
const countersIn = (root, selector) =>
  /** @type {Counter[]} */ ([...root.querySelectorAll(selector)]);

/** @param {Element} svg Slide the counters that moved, and then show what came of it. */
async function playMoves(svg) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const all = countersIn(svg, ".pieces > .piece");
  const moved = all.filter(({ dataset }) => Math.hypot(+dataset.dx, +dataset.dy) >= LEAST_SLIDE);
  const sliding = moved.filter((each) => moved.length <= MOST_SLIDING || each.matches(".ship"));
  // Of the ways to move a part of an SVG, only `transform` spares the browser painting each frame.
  const slides = sliding.map((piece) => {
    const transform = [`translate(${piece.dataset.dx}px, ${piece.dataset.dy}px)`, "none"];
    return find(".pin", piece).animate({ transform }, { duration: MOVE_MS, easing: "ease-in-out" });
  });
  svg.classList.add("sliding");
  await Promise.allSettled(slides.map((slide) => slide.finished));
  svg.classList.remove("sliding");
  for (const layer of svg.querySelectorAll(".marks, .zones, g.vectors"))
    layer.animate({ opacity: [0, 1] }, { duration: 200, easing: "ease-out" });
  for (const flash of svg.querySelectorAll(".marks .pin"))
    flash.animate({ scale: [0.2, 2.2, 1] }, { duration: 500, easing: "ease-out" });
}

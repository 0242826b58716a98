// The map's frame: pan, zoom, pointing and the ruler. The server draws the map itself.
import { get } from "./api.js";
import { watchGestures } from "./gestures.js";
import { mapTools } from "./map-tools.js";
import { latest } from "./requests.js";
import { drawShape, tape } from "./shapes.js";
import { button, find, picture } from "./ui/parts.js";
import { create, h, patch } from "./ui/patch.js";

// Pixels to a map unit.
const SCALES = [1e-4, 400];
const SETTLE_MS = 120;
const MOVE_MS = 700;
// In pixels: a counter that moves less still covers the spot that it left.
const LEAST_SLIDE = 6;
// With more counters on the move than this, only the ships slide.
const MOST_SLIDING = 200;

/** @import {Measurement} from "#api" */
/** @import {Shape} from "./shapes.js" */
/** @import {Field, Values} from "./ui/widgets.js" */
/** @typedef {number[]} XY */
/** @typedef {{left: number, top: number, scale: number}} Camera */
/** @typedef {{kind: string, name: string, names: string[], side: string, xy: XY}} Piece */
/** @typedef {{xy: XY, piece?: Piece, handle?: string}} Spot */
/** @typedef {{move: (xy: XY) => unknown, drop: (xy: XY) => unknown}} Drag */
/** @typedef {{accept?: (spot: Spot) => unknown, hover?: (xy: XY) => unknown}} Picking */
/** @typedef {Element & {dataset: Record<string, string>}} Counter */
/** @typedef {{width: number, height: number, window?: number[]}} Wanted */

export class TableMap {
  /** @type {(spot: Spot) => void} */
  onClick = () => {};
  /** @type {(spot: Spot) => Drag | undefined | null | false} What can be dragged from there. */
  grab = () => undefined;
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
  /** @type {Promise<void> | undefined} */
  #loading;
  /** @type {Promise<void> | undefined} */
  #sliding;

  /**
   * `source` resolves to the server's SVG; with no `window` it fits the action.
   * @param {Element} node
   * @param {{grid: string, source: (wanted: Wanted) => any}} options
   */
  constructor(node, { grid, source }) {
    this.node = node;
    this.grid = grid;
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
    watchGestures(this.surface, {
      pan: (dx, dy) => this.#pan(dx, dy),
      zoom: (factor, at) => this.zoom(factor, at),
      fit: () => this.fit(),
      click: (at, target) => this.#drawn && this.#click(this.#spot(at, target)),
      hover: (at) => this.#drawn && this.#picking?.hover?.(this.#toMap(at)),
      grab: (at, target) => this.#drawn && this.#grab(at, target),
    });
    window.addEventListener("keydown", (event) => event.key === "Escape" && this.cancel());
    new ResizeObserver(() => this.#drawn && this.#settle()).observe(this.surface);
  }

  /** Resolves once the map is drawn, and its counters have stopped moving. */
  async still() {
    await this.#loading;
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

  zoom(factor = 1, at = [this.surface.clientWidth / 2, this.surface.clientHeight / 2]) {
    if (!this.#drawn) return;
    const [x, y] = this.#toMap(at);
    const scale = Math.min(Math.max(this.#camera.scale * factor, SCALES[0]), SCALES[1]);
    this.#look({ left: x - at[0] / scale, top: y - at[1] / scale, scale });
  }

  /**
   * Look at a spot, so that `radius` about it just fits.
   * @param {XY} xy
   * @param {number} radius
   */
  lookAt([x, y], radius) {
    const [width, height] = [this.surface.clientWidth, this.surface.clientHeight];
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
   * @param {string} words
   * @param {Picking} [options]
   * @returns {Promise<Spot | undefined>}
   */
  pick(words, { accept = () => true, hover } = {}) {
    this.cancel();
    patch(
      this.prompt,
      h("span", words),
      button(".quiet.small", "Cancel", () => this.cancel()),
    );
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

  /**
   * Have the server measure a point from another.
   * @param {XY} xy
   * @param {XY} [from]
   * @returns {Promise<Measurement>}
   */
  measure([x, y], [from_x, from_y] = [0, 0]) {
    return get(`/api/boards/${this.grid}/point`, { x, y, from_x, from_y });
  }

  /**
   * Ask for a point, and measure it from `from` as the pointer moves.
   * @param {string} words
   * @param {XY} [from]
   */
  async pickPoint(words, from) {
    const hover = latest(async (/** @type {XY} */ xy) => {
      const measured = await this.measure(xy, from);
      if (this.#picking?.hover === hover) this.overlay("measure", tape(measured));
    });
    const spot = await this.pick(words, { hover: from && hover });
    return spot && this.measure(spot.piece?.xy ?? spot.xy, from);
  }

  /**
   * Make a `point` for a form.
   * @param {(field: Field, owner: Values) => XY | undefined} [origin] What an offset is measured from.
   * @returns {(field: Field, owner: Values) => Promise<unknown>}
   */
  pointer(origin = () => undefined) {
    return async (field, owner) => {
      if (field.kind === "place" || field.kind === "offset") {
        return (await this.pickPoint(`${field.label}: click on the map`, origin(field, owner)))?.[
          field.kind
        ];
      }
      /** @param {Spot} spot */
      const named = ({ piece }) =>
        piece?.names.find((name) => field.options.some(([each]) => each === name));
      const spot = await this.pick(`${field.label}: click a counter`, { accept: named });
      if (!spot) return undefined;
      return field.kind === "many"
        ? [...new Set([...(owner[field.key] ?? []), named(spot)])]
        : named(spot);
    };
  }

  /** @param {XY} xy */
  toScreen([x, y]) {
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
    const [width, height] = [this.surface.clientWidth, this.surface.clientHeight].map((size) =>
      Math.min(Math.max(size, 200), 8000),
    );
    const window = this.#following
      ? undefined
      : [...this.#toMap([0, 0]), ...this.#toMap([width, height])];
    return { width, height, window };
  }

  #load = latest(async () => {
    const [wanted, moves] = [this.wanted(), this.#moves];
    const markup = await this.source(wanted);
    if (!markup) return;
    const svg = picture(markup);
    svg.setAttribute("width", String(wanted.width));
    svg.setAttribute("height", String(wanted.height));
    const camera = {
      left: Number(svg.dataset.left),
      top: Number(svg.dataset.top),
      scale: Number(svg.dataset.scale),
    };
    if (moves === this.#moves || !this.#drawn) this.#camera = camera;
    this.#drawn = { svg, camera };
    this.sheet.replaceChildren(svg);
    this.#place();
    this.#sliding = this.#animate ? playMoves(svg) : undefined;
    this.#animate = false;
  });

  #pan(dx = 0, dy = 0) {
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
      const corner = this.toScreen([camera.left, camera.top]);
      find(".world", svg).setAttribute("transform", `translate(${corner}) scale(${stretch})`);
      svg.style.setProperty("--unzoom", String(1 / stretch));
    }
    svg.classList.toggle("moving", moved);
    this.#drawInk();
  }

  #drawInk() {
    if (!this.#drawn) return;
    const shapes = [...this.#overlays.values()].flat();
    const ships = this.#counters(".piece:is(.ship, .bogey)");
    const counters = new Map(ships.map((counter) => [counter.dataset.name, counter]));
    /** @param {Shape} shape */
    const draw = (shape) => {
      const counter = shape.ship && counters.get(shape.ship);
      const px = (/** @type {XY} */ xy) => (counter ? this.#drawnAt(counter) : this.toScreen(xy));
      return drawShape(shape, px, this.#camera.scale);
    };
    patch(this.ink, shapes.map(draw));
  }

  /** @type {(selector: string) => Counter[]} */
  #counters(selector) {
    return /** @type {Counter[]} */ ([...this.sheet.querySelectorAll(selector)]);
  }

  /** @param {Counter} counter In a crowd it is moved aside from its true place. */
  #drawnAt(counter) {
    const { dataset } = counter;
    const nudge = dataset.nudge.split(" ").map(Number);
    return this.toScreen([+dataset.x, +dataset.y]).map((part, axis) => part + nudge[axis]);
  }

  /** @type {(at: XY, target?: Counter) => Spot} */
  #spot(at, target) {
    /** @type {Counter | undefined} */
    const counter = target?.closest(".piece") ?? this.#nearestCounter(at);
    const piece = counter && {
      kind: counter.classList[1],
      name: counter.dataset.name,
      names: JSON.parse(counter.dataset.names),
      side: counter.dataset.side,
      xy: [Number(counter.dataset.x), Number(counter.dataset.y)],
    };
    return { xy: this.#toMap(at), piece, handle: target?.dataset.handle };
  }

  /** @param {XY} at A finger is wider than a counter. */
  #nearestCounter([x, y]) {
    const gap = (/** @type {Counter} */ counter) => {
      const [px, py] = this.#drawnAt(counter);
      return Math.hypot(px - x, py - y);
    };
    return this.#counters(".piece")
      .filter((each) => gap(each) < 14)
      .sort((a, b) => gap(a) - gap(b))[0];
  }

  /** @param {Spot} spot */
  #click(spot) {
    if (!this.#picking) this.onClick(spot);
    else if (this.#picking.accept?.(spot)) this.cancel(spot);
  }

  /** @type {(at: XY, target: Counter) => Drag | undefined} */
  #grab(at, target) {
    const held = !this.#picking && this.grab(this.#spot(at, target));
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

/** @param {Element} svg Slide the counters that moved, and then show what came of it. */
async function playMoves(svg) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const moved = /** @type {Counter[]} */ ([...svg.querySelectorAll(".pieces > .piece")]).filter(
    ({ dataset }) => Math.hypot(+dataset.dx, +dataset.dy) >= LEAST_SLIDE,
  );
  const sliding =
    moved.length > MOST_SLIDING ? moved.filter((each) => each.matches(".ship")) : moved;
  // Of the ways to move a part of an SVG, only `transform` spares the browser painting each frame.
  const slides = sliding.map((piece) =>
    find(".pin", piece).animate(
      { transform: [`translate(${piece.dataset.dx}px, ${piece.dataset.dy}px)`, "none"] },
      { duration: MOVE_MS, easing: "ease-in-out" },
    ),
  );
  svg.classList.add("sliding");
  await Promise.allSettled(slides.map((slide) => slide.finished));
  svg.classList.remove("sliding");
  for (const layer of svg.querySelectorAll(".marks, .zones, g.vectors"))
    layer.animate({ opacity: [0, 1] }, { duration: 200, easing: "ease-out" });
  for (const flash of svg.querySelectorAll(".marks .pin"))
    flash.animate({ scale: [0.2, 2.2, 1] }, { duration: 500, easing: "ease-out" });
}

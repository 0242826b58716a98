// What is sketched over the map while someone points. Points are in map units; `style` is a class.
import { h } from "./ui/tags.js";

/** @type {(shape: Shape, px: (xy: XY) => XY, scale: number) => Tag} */
export function drawShape(shape, px, scale) {
  const { kind, style = "plain", points = [], radius = 0, pixels = 17, rise = 22 } = shape;
  const classes = `.as-${kind}.ink-${style}`;
  const [[x, y], corners] = [px(shape.at ?? [0, 0]), points.map(px)];
  const r = { circle: radius * scale, ring: pixels, handle: 9 }[kind];
  if (r !== undefined) return h(`circle${classes}`, { cx: x, cy: y, r, "data-handle": shape.name });
  if (kind === "label") return h(`text${classes}`, { x, y: y - rise }, shape.text);
  if (kind === "dots") return h(`path${classes}`, { d: corners.map((xy) => `M${xy}h0`).join("") });
  return h((kind === "area" ? "polygon" : "polyline") + classes, { points: corners.join(" ") });
}

/** @param {Api.Measurement} measured Draw a line that shows it. */
export const tape = ({ from_xy, xy, words }) => [
  { kind: "path", points: [from_xy, xy], style: "ruler" },
  { kind: "dots", points: [from_xy, xy], style: "ruler" },
  { kind: "label", at: xy, text: words, style: "ruler" },
];

// Directions by the clock. Twelve is up the map.
const HOUR = Math.PI / 6;

/** @type {(from: XY, hour: number, length: number) => XY} */
export const toward = ([x, y], hour, length) => [
  x + length * Math.sin(hour * HOUR),
  y - length * Math.cos(hour * HOUR),
];

/** @type {(span: number[], step?: number) => number} To the nearest of so many steps an hour. */
export const hourOf = ([across, down], step = 1) =>
  (Math.round((Math.atan2(across, -down) / HOUR + 12) * step) % (12 * step)) / step || 12;

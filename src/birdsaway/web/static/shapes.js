// What is sketched over the map while someone points. Points are in map units; `style` is a class.
import { h } from "./ui/patch.js";

/** @typedef {number[]} XY */
/**
 * A ring and a handle keep their size on the screen. A handle can be dragged, by its `name`.
 * A ring that names a `ship` goes round its counter, wherever that is drawn.
 * @typedef {{kind: string, style?: string, points?: XY[], at?: XY, radius?: number, pixels?: number,
 *   ship?: string, name?: string, text?: string, rise?: number}} Shape
 */

/** @type {(shape: Shape, px: (xy: XY) => XY, scale: number) => import("./ui/patch.js").Tag} */
export function drawShape(shape, px, scale) {
  const {
    kind,
    style = "plain",
    points = [],
    at = [0, 0],
    radius = 0,
    pixels = 17,
    rise = 22,
  } = shape;
  const classes = `.as-${kind}.ink-${style}`;
  const [x, y] = px(at);
  const circle = (r = 0) => h(`circle${classes}`, { cx: x, cy: y, r, "data-handle": shape.name });
  if (kind === "circle") return circle(radius * scale);
  if (kind === "ring") return circle(pixels);
  if (kind === "handle") return circle(9);
  if (kind === "label") return h(`text${classes}`, { x, y: y - rise }, shape.text);
  if (kind === "dots")
    return h(`path${classes}`, { d: points.map((xy) => `M${px(xy)}h0`).join("") });
  return h((kind === "area" ? "polygon" : "polyline") + classes, {
    points: points.map(px).join(" "),
  });
}

/** @param {import("#api").Measurement} measured Draw a line that shows it. */
export const tape = ({ from_xy, xy, words }) => [
  { kind: "path", points: [from_xy, xy], style: "ruler" },
  { kind: "dots", points: [from_xy, xy], style: "ruler" },
  { kind: "label", at: xy, text: words, style: "ruler" },
];

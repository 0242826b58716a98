// What is sketched over the map while someone points. Points are in map units; `style` is a class.
import { svgEl } from "./dom.js";

const SHAPES = {
  path: ({ points }, px) => svgEl("polyline", { points: points.map(px).join(" ") }),
  area: ({ points }, px) => svgEl("polygon", { points: points.map(px).join(" ") }),
  dots: ({ points }, px) => svgEl("path", { d: points.map((xy) => `M${px(xy)}h0`).join("") }),
  circle: ({ at, radius }, px, scale) => circle(px(at), radius * scale),
  // A ring and a handle keep their size on the screen. A handle can be dragged, by its `name`.
  // A ring that names a `ship` goes round its counter, wherever that is drawn.
  ring: ({ at, pixels = 17 }, px) => circle(px(at), pixels),
  handle: ({ at, name }, px) => circle(px(at), 9, { "data-handle": name }),
  label: ({ at, text, rise = 22 }, px) =>
    svgEl("text", { x: px(at)[0], y: px(at)[1] - rise }, text),
};

const circle = ([cx, cy], r, more) => svgEl("circle", { cx, cy, r, ...more });

export function drawShape(shape, px, scale) {
  const node = SHAPES[shape.kind](shape, px, scale);
  node.setAttribute("class", `as-${shape.kind} ink-${shape.style ?? "plain"}`);
  return node;
}

/** A line that shows what the server measured. */
export const tape = ({ from_xy, xy, words }) => [
  { kind: "path", points: [from_xy, xy], style: "ruler" },
  { kind: "dots", points: [from_xy, xy], style: "ruler" },
  { kind: "label", at: xy, text: words, style: "ruler" },
];

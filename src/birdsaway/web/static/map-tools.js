// The buttons on the map: zoom, fit, the ruler and the layers.
import { el, svgEl } from "./dom.js";
import { tape } from "./shapes.js";

const LAYERS = {
  numbers: "Grid numbers",
  vectors: "Velocity and next position",
  trails: "Trails",
  cone: "Seeker cones",
  reach: "Missile reach",
  damper: "Damper range",
  label: "Names",
};

const icon = (d) =>
  svgEl("svg", { viewBox: "0 0 20 20", "aria-hidden": true }, svgEl("path", { d }));

async function ruler(map, button) {
  const measuring = button.ariaPressed !== "true";
  button.ariaPressed = measuring;
  map.cancel();
  map.overlay("ruler", []);
  const start = measuring && (await map.pickPoint("Ruler: click where to measure from"));
  const end = start && (await map.pickPoint("Ruler: click where to measure to", start.xy));
  if (end) map.overlay("ruler", tape(end));
  else button.ariaPressed = false;
}

export function mapTools(map) {
  const tool = (label, path, onclick) =>
    el("button", { "aria-label": label, title: label, onclick }, icon(path));
  const toggle = ([layer, label]) =>
    el(
      "label.row.line",
      el("input", {
        type: "checkbox",
        checked: true,
        onchange: () => map.node.classList.toggle(`without-${layer}`),
      }),
      label,
    );
  return el(
    ".map-tools",
    tool("Zoom in", "M10 4v12M4 10h12", () => map.zoom(1.5)),
    tool("Zoom out", "M4 10h12", () => map.zoom(1 / 1.5)),
    tool("Fit the battle", "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4", () => map.fit()),
    tool("Ruler", "M2 13 13 2l5 5L7 18zM6 9l2 2M9 6l2 2", (event) =>
      ruler(map, event.currentTarget),
    ),
    el(
      "details",
      el(
        "summary.button",
        { "aria-label": "Layers", title: "Layers" },
        icon("M10 3l8 4.5-8 4.5-8-4.5zM2 12l8 4.5 8-4.5"),
      ),
      el(".card.stack.tight.small", Object.entries(LAYERS).map(toggle)),
    ),
  );
}

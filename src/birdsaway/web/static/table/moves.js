// Companion play: one grid of the ships that are moved by hand, and the list for moving counters.
import { readNumber } from "../numbers.js";
import { hourOf } from "../shapes.js";
import { without } from "../store.js";
import { coded, textBox, wrapEach } from "../ui/parts.js";
import { button, h, quietButton } from "../ui/tags.js";
import { readPlace, writePlace } from "../ui/widgets.js";
import { map } from "./battle-map.js";
import { orderOf, saveOrder } from "./drafts.js";
import { glyph } from "./parts.js";
import { ownShips, previewOf } from "./ships.js";
import { nextTurn, state, takesOrders, update } from "./store.js";

export const MOVE_KEYS = ["heading", "speed", "move_to"];
const HEADS = {
  hex: ["Heading", "Speed", "Or to hex"],
  inch: ["Bearing", "Inches", "Or to x, y"],
};
const INCH_MARK = /(?<=\S)\s*(["”″]|in|inch|inches)$/i;

/** @param {Ship} ship Whether its move is given in the grid, and not in its own order. */
export const inGrid = (ship) => state.status.companion && ship.sheet.by_hand;

/** @param {Fault} fault */
export const isMoveFault = ({ path }) => MOVE_KEYS.includes(`${path[0]}`);

/** @type {(ship?: Ship) => Fault[]} */
const moveFaults = (ship) =>
  (ship && inGrid(ship) && previewOf(ship)?.faults.filter(isMoveFault)) || [];

/** @param {Ship} ship The course that it holds. On an open table that is just its velocity. */
function heldCourse({ sheet, vxy }) {
  const speed = Math.round(Math.hypot(...vxy) * 100) / 100;
  return state.about.grid === "inch" && speed ? { heading: hourOf(vxy, 100), speed } : sheet;
}

/** @type {(ship: Ship, chosen: boolean) => Child} */
function moveRow(ship, chosen) {
  const [{ name }, { grid }, turn] = [ship, state.about, nextTurn()];
  const { heading, speed, move_to, launch } = orderOf(ship);
  const held = move_to ? {} : heldCourse(ship);
  /** @param {object} move */
  const save = (move) =>
    saveOrder(ship, { ...without(orderOf(ship), MOVE_KEYS), ...move }, "", turn);
  const moveTo = (/** @type {unknown} */ place) => save(place ? { move_to: place } : {});
  /** @type {(column: number, value: unknown, set: (text: string) => void) => Child} */
  const box = (column, value, set) =>
    textBox(value, set, {
      key: `${name} ${column}`,
      "aria-label": `${name}: ${HEADS[grid][column]}`,
      "aria-invalid": moveFaults(ship).some(({ path }) => path[0] === MOVE_KEYS[column]),
      onfocus: ({ target }) => target.select(),
    });
  // On hexes, a ship that was moved to a place holds a course that no one heading describes.
  const drifts = !move_to && held.heading == null && heading == null && ship.vxy.some(Boolean);
  const drift = Object.entries(ship.velocity).map(([hour, hexes]) => `${hexes} toward ${hour}`);
  const unmarked = (text = "") => (grid === "inch" ? text.replace(INCH_MARK, "") : text);
  async function point() {
    const picked = await map.pickPoint(`${name}: click where it ends its move`, ship.xy);
    if (picked) moveTo(picked.place);
  }
  return [
    quietButton([glyph(ship.side), h("span.name", name)], () => update({ ship: name }), {
      key: name,
      class: launch && "launching",
      "aria-pressed": chosen,
    }),
    box(0, heading ?? held.heading, (text) => save({ heading: readNumber(text), speed })),
    box(1, speed ?? held.speed, (text) => save({ heading, speed: readNumber(unmarked(text)) })),
    box(2, writePlace(move_to), (text) => moveTo(readPlace(text))),
    button(".quiet.small.point", "", point, {
      key: name,
      "aria-label": `Point on the map: ${name}`,
    }),
    drifts && h("p.dim.small.held", `Holds its course: ${drift.join(" and ")}.`),
  ];
}

/** @param {Ship} [chosen] */
export function movesGrid(chosen) {
  const ships = takesOrders() ? ownShips().filter(inGrid) : [];
  const heads = HEADS[state.about.grid];
  const faults = moveFaults(chosen).map(({ path, message }) =>
    h("p.fault", `${heads[MOVE_KEYS.indexOf(`${path[0]}`)]}: `, coded(message)),
  );
  const rows = ships.map((ship) => moveRow(ship, ship === chosen));
  const top = wrapEach("span.dim.small", ["Ship", ...heads, ""]);
  return ships.length > 0 && h(".moves", top, rows, h(".faults", { role: "alert" }, faults));
}

/** List where each missile's counter goes, in type that can be read across a table. */
export function counterList() {
  const moves = state.counter_moves.toSorted((a, b) => Number(b.gone) - Number(a.gone));
  const items = moves.map(({ side, text }) => h("li", glyph(side), " ", text));
  return items.length > 0 && h("ul.counters", { "aria-label": "Move the counters" }, items);
}

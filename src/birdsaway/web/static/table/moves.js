// Companion play: one grid of the ships that are moved by hand, and the list for moving counters.
import { coded, el, fill, shift } from "../dom.js";
import { readNumber, textBox } from "../numbers.js";
import { WIDGETS } from "../widgets.js";
import { map } from "./battle-map.js";
import { hourOf } from "./clock.js";
import { orderOf, saveDraft } from "./drafts.js";
import { glyph } from "./parts.js";
import { about, nextTurn, ownShips, state, takesOrders, update, whenChanged } from "./store.js";

/** @import {Order, Ship} from "./types.js" */

export const MOVE_KEYS = ["heading", "speed", "move_to"];
const HEADS = {
  hex: ["Heading", "Speed", "Or to hex"],
  inch: ["Bearing", "Inches", "Or to x, y"],
};
const INCH_MARK = /(?<=\S)\s*(["”″]|in|inch|inches)$/i;

export const movesGrid = el(".moves");
const faultLines = el(".faults", { role: "alert" });

/** @param {Ship} ship Whether its move is given in the grid, and not in its own order. */
export const inGrid = (ship) => state.status.companion && ship.sheet.by_hand;

/** @type {(ship: Ship, move: Partial<Order>) => void} */
function saveMove(ship, move) {
  const rest = Object.entries(orderOf(ship)).filter(([key]) => !MOVE_KEYS.includes(key));
  const order = { ...Object.fromEntries(rest), ship: ship.name, ...move };
  saveDraft({ turn: nextTurn(), side: ship.side, order });
  update({ ship: ship.name });
}

/** @param {Ship} ship The course that it holds. On an open table that is just its velocity. */
function heldCourse({ sheet, vxy }) {
  const speed = Math.round(Math.hypot(...vxy) * 100) / 100;
  return about.grid === "inch" && speed ? { heading: hourOf(vxy, 100), speed } : sheet;
}

/** @param {Ship} ship */
function row(ship) {
  const control = (column = 0) => ({
    "aria-label": `${ship.name}: ${HEADS[about.grid][column]}`,
    "data-focus": `move-${ship.name}-${column}`,
    onfocus: ({ target }) => target.select(),
  });
  const steer = (key) => (typed) => {
    const { heading, speed } = orderOf(ship);
    saveMove(ship, { heading, speed, [key]: readNumber(typed) });
  };
  const heading = textBox("", steer("heading"), control(0));
  const unmarked = (typed) => (about.grid === "inch" ? typed.replace(INCH_MARK, "") : typed);
  const speed = textBox("", (typed) => steer("speed")(unmarked(typed)), control(1));
  const moveTo = (place) => saveMove(ship, place ? { move_to: place } : {});
  const place = /** @type {HTMLInputElement} */ (
    WIDGETS.place(/** @type {any} */ ({ field: {}, set: moveTo, control: control(2) })).body
  );
  const onclick = async () => {
    const picked = await map.pickPoint(`${ship.name}: click where it ends its move`, ship.xy);
    if (picked) moveTo(picked.place);
  };
  const pointer = { "aria-label": `Point on the map: ${ship.name}`, onclick };
  const name = el(
    "button.quiet.small",
    { onclick: () => update({ ship: ship.name }), "data-focus": `ship-${ship.name}` },
    glyph(ship.side),
    el("span.name", ship.name),
  );
  return {
    nodes: [name, heading, speed, place, el("button.quiet.small.point", pointer)],
    boxes: [heading, speed, place],
    /** The boxes are kept, so that the Tab key finds the next one where it was. */
    show: whenChanged((/** @type {string} */ written, /** @type {boolean} */ chosen) => {
      const { move_to, launch, ...ordered } = JSON.parse(written);
      const course = move_to ? {} : { ...heldCourse(ship), ...ordered };
      const typing = (box) => box === document.activeElement && box.value !== box.dataset.shown;
      const values = [course.heading, course.speed, [move_to ?? []].flat().join(", ")];
      for (const [column, box] of [heading, speed, place].entries()) {
        if (!typing(box)) box.value = `${values[column] ?? ""}`;
        box.dataset.shown = box.value;
      }
      name.ariaPressed = `${chosen}`;
      name.classList.toggle("launching", Boolean(launch));
    }),
  };
}

/** @type {[Ship, ReturnType<typeof row>][]} */
let rows = [];

const build = whenChanged(() => {
  rows = takesOrders()
    ? ownShips()
        .filter(inGrid)
        .map((ship) => [ship, row(ship)])
    : [];
  const heads = ["Ship", ...HEADS[about.grid], ""].map((head) => el("span.dim.small", head));
  fill(
    movesGrid,
    heads,
    rows.map(([, { nodes }]) => nodes),
    fill(faultLines),
  ).hidden = !rows.length;
});

/** @param {import("../api.js").Fault} fault */
export const isMoveFault = ({ path }) => MOVE_KEYS.includes(`${path[0]}`);

/** @type {(ship: Ship, faults: import("../api.js").Fault[]) => void} */
export function showMoveFaults(ship, faults) {
  const boxes = rows.find(([each]) => each === ship)?.[1].boxes ?? [];
  for (const [column, box] of boxes.entries())
    box.ariaInvalid = `${faults.some(({ path }) => path[0] === MOVE_KEYS[column])}`;
  const line = ({ path, message }) =>
    el("p.fault", `${HEADS[about.grid][MOVE_KEYS.indexOf(path[0])]}: `, coded(message));
  shift(faultLines, () => fill(faultLines, faults.map(line)));
}

/** @param {Ship} [chosen] */
export function drawMoves(chosen) {
  build(state.view, takesOrders(), state.viewAs);
  for (const [ship, { show }] of rows) show(JSON.stringify(orderOf(ship)), ship === chosen);
}

/** Where each missile's counter goes, in type that can be read across a table. */
export const counterList = () =>
  state.counter_moves.length > 0 &&
  el(
    "ul.counters",
    { "aria-label": "Move the counters" },
    state.counter_moves
      .toSorted((a, b) => Number(b.gone) - Number(a.gone))
      .map(({ side, text }) => el("li", glyph(side), " ", text)),
  );

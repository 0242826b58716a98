// The table's map.
import { latest } from "../api.js";
import { find } from "../dom.js";
import { TableMap } from "../map.js";
import { read } from "./requests.js";
import { about, eyes, focused, state, update, whenChanged } from "./store.js";

/** @type {string | undefined} */
let drawnFocus;

export const map = new TableMap(find("#map"), {
  grid: about.grid,
  async source(wanted) {
    const query = { ...wanted, as: eyes(), turn: state.past };
    const { drawing } = state;
    const held = drawing?.query === JSON.stringify(query);
    drawnFocus = held ? drawing.focus : focused();
    return (held ? drawing : await read("/map", { ...query, focus: drawnFocus })).svg;
  },
});

/** @type {number | undefined} */
let drawnTurn;

const redraw = whenChanged((/** @type {import("./types.js").View} */ view) => {
  map.refresh({ animate: view.turn - 1 === drawnTurn });
  drawnTurn = view.turn;
});

/** A crowded map shows one piece's traffic, and quiets the rest. Others need no new drawing. */
const refocus = whenChanged(
  latest(async () => {
    await map.still().catch(() => {});
    if (drawnFocus === focused() || !map.sheet.querySelector("svg.crowded")) return;
    update({ drawing: null });
    await map.refresh();
  }),
);

export function drawMap() {
  redraw(state.view, eyes(), state.recoveries);
  refocus(focused(), state.view);
}

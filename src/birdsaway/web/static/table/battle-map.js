// The table's map.
import { TableMap } from "../map.js";
import { latest } from "../requests.js";
import { effect } from "../store.js";
import { find } from "../ui/parts.js";
import { read } from "./calls.js";
import { eyes, focused, state, update } from "./store.js";

/** @type {string | undefined} */
let drawnFocus;
/** @type {number | undefined} */
let drawnTurn;

// Its grid is set once the battle has been read.
export const map = new TableMap(find("#map"), {
  grid: "",
  async source(wanted) {
    if (!state.status) return null;
    const query = { ...wanted, as: eyes(), turn: state.past };
    const { drawing } = state;
    const held = drawing?.query === JSON.stringify(query);
    drawnFocus = held ? drawing.focus : focused();
    return (held ? drawing : await read("/map", { ...query, focus: drawnFocus })).svg;
  },
});

function redraw() {
  map.refresh({ animate: state.view.turn - 1 === drawnTurn });
  drawnTurn = state.view.turn;
}

/** A crowded map shows one piece's traffic, and quiets the rest. Others need no new drawing. */
const refocus = latest(async () => {
  await map.still().catch(() => {});
  if (drawnFocus === focused() || !map.sheet.querySelector("svg.crowded")) return;
  update({ drawing: null });
  await map.refresh();
});

export const mapEffects = [
  effect(() => [state.view, eyes(), state.recoveries], redraw),
  effect(() => [focused(), state.view], refocus),
];

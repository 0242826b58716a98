// The table's map.
import { TableMap } from "../map.js";
import { latest } from "../requests.js";
import { find } from "../ui/parts.js";
import { read } from "./seat.js";
import { focused } from "./ships.js";
import { eyes, state, update, watch } from "./store.js";

/** @type {string | undefined} */
let drawnFocus;
let drawnTurn = Number.NaN;

export const map = new TableMap(find("#map"), async (wanted) => {
  if (!state.status) return undefined;
  const query = { ...wanted, as: eyes(), turn: state.past };
  const { drawing } = state;
  const held = drawing?.query === JSON.stringify(query);
  drawnFocus = held ? drawing.focus : focused();
  return (held ? drawing : await read("/map", { ...query, focus: drawnFocus })).svg;
});

function redraw() {
  map.refresh({ animate: state.view.turn - 1 === drawnTurn });
  drawnTurn = state.view.turn;
}

/** A crowded map shows one piece's traffic, and quiets the rest. Others need no new drawing. */
const refocus = latest(async () => {
  await map.still();
  if (drawnFocus === focused() || !map.sheet.querySelector("svg.crowded")) return;
  update({ drawing: null });
  await map.refresh();
});

watch(() => [state.view, eyes(), state.recoveries], redraw);
watch(() => [focused(), state.view], refocus);

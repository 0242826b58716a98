// The table's map.
import { find } from "../dom.js";
import { TableMap } from "../map.js";
import { read } from "./requests.js";
import { about, eyes, state, whenChanged } from "./store.js";

export const map = new TableMap(find("#map"), {
  grid: about.grid,
  async source(wanted) {
    const query = { ...wanted, as: eyes(), turn: state.past };
    const { drawing } = state;
    return (drawing?.query === JSON.stringify(query) ? drawing : await read("/map", query)).svg;
  },
});

/** @type {number | undefined} */
let drawnTurn;

const redraw = whenChanged((/** @type {import("./types.js").View} */ view) => {
  map.refresh({ animate: view.turn - 1 === drawnTurn });
  drawnTurn = view.turn;
});

export const drawMap = () => redraw(state.view, eyes(), state.recoveries);

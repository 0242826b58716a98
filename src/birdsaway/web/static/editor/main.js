// The editor's page: its panes, and what follows from a change.
import { el, fill } from "../dom.js";
import { showFaults } from "../form.js";
import { showActions, tabOf } from "./actions.js";
import { battlePane } from "./battle.js";
import { map, showHandles } from "./chart.js";
import { designsPane } from "./designs.js";
import { housePane } from "./house.js";
import { makeFrame, makeTabs } from "./opening.js";
import { ordersPane } from "./orders.js";
import { look, markFlags, view } from "./parts.js";
import { shipsPane } from "./ships.js";
import { canUndo, refresh, store, undo } from "./store.js";

// Each gives its `node`, says which faults it `shows`, and may `update` itself after an edit.
const PANES = { Ships: shipsPane, Missiles: designsPane, Battle: battlePane, Orders: ordersPane, "House rules": housePane };
const page = document.querySelector("#editor");
const holder = document.querySelector("#pane");
const undoButton = el("button.quiet.small", { onclick: undo }, "Undo");
const frame = makeFrame(page, "Build a scenario", "Place the ships, fill their magazines, and play. Your work is kept in this browser as you go.", undoButton);
const showTabs = makeTabs(Object.keys(PANES), (tab) => {
  holder.scrollTop = 0;
  look({ tab });
});
let pane = null;
let drawn = null;

function showPane() {
  map.cancel();
  page.classList.toggle("mapless", view.tab === "House rules");
  pane = PANES[view.tab]();
  fill(holder, pane.node);
}

function showState() {
  const on = (tab) => store.review.faults.filter(({ path }) => tabOf(path) === tab);
  showTabs(view.tab, (tab) => on(tab).length > 0 && el("span.flag", on(tab).length));
  pane.update?.();
  showFaults(holder, on(view.tab).filter(({ path }) => pane.shows(path)));
  markFlags(holder);
  showActions();
  undoButton.disabled = !canUndo();
}

function showMap() {
  const { rules, ships, house_rules } = store.draft;
  const now = JSON.stringify([rules, ships, house_rules]);
  map.grid = store.review.grid;
  if (store.opened !== drawn?.opened) map.fit();
  else if (now !== drawn.now) map.refresh();
  drawn = { now, opened: store.opened };
  showHandles();
}

view.redraw = () => {
  showPane();
  showState();
  showHandles();
};
store.listeners.push((anew) => {
  if (!frame()) return;
  if (anew) showPane();
  showState();
  showMap();
});
addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key === "z" && !event.target.matches("input, textarea")) undo();
});
refresh();

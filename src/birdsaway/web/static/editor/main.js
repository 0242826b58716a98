// The editor's page: its panes, and what follows from a change.
import { el, fill, find } from "../dom.js";
import { showFaults } from "../form.js";
import { showActions, tabOf } from "./actions.js";
import { battlePane } from "./battle.js";
import { designsPane } from "./designs.js";
import { makeTabs, startFrame } from "./frame.js";
import { housePane } from "./house.js";
import { map, showHandles } from "./map.js";
import { ordersPane } from "./orders.js";
import { markFlags } from "./parts.js";
import { shipsPane } from "./ships.js";
import { look, start, state, subscribe } from "./store.js";

// Each gives its `node`, says which faults it `shows`, and may `update` itself after an edit.
const PANES = {
  Ships: shipsPane,
  Missiles: designsPane,
  Battle: battlePane,
  Orders: ordersPane,
  "House rules": housePane,
};
const page = find("#editor");
const holder = find("#pane");
startFrame(
  page,
  "Build a scenario",
  "Place the ships, fill their magazines, and play. Your work is saved in the data folder as you go.",
);
const showTabs = makeTabs(Object.keys(PANES), (tab) => {
  holder.scrollTop = 0;
  look({ tab });
});
/** @type {{node: HTMLElement, shows: (path: any) => boolean, update?: () => void}} */
let pane;
/** The revision that `pane` was built for, and what the map was last drawn from. */
let built = -1;
let drawn = { now: "", opened: -1 };

function showPane() {
  map.cancel();
  page.classList.toggle("mapless", state.view.tab === "House rules");
  pane = PANES[state.view.tab]();
  fill(holder, pane.node);
}

function showState() {
  const on = (tab) => state.review.faults.filter(({ path }) => tabOf(path) === tab);
  showTabs(state.view.tab, (tab) => on(tab).length > 0 && el("span.flag", on(tab).length));
  pane.update?.();
  showFaults(
    holder,
    on(state.view.tab).filter(({ path }) => pane.shows(path)),
  );
  markFlags(holder);
  showActions();
}

function showMap() {
  const { rules, ships, landmarks, allies, house_rules } = state.draft;
  const now = JSON.stringify([rules, ships, landmarks, allies, house_rules]);
  map.grid = state.review.grid;
  if (state.opened !== drawn.opened) map.fit();
  else if (now !== drawn.now) map.refresh();
  drawn = { now, opened: state.opened };
  showHandles();
}

subscribe(({ mode, revision }) => {
  if (mode !== "forms") return;
  if (revision !== built) showPane();
  built = revision;
  showState();
  showMap();
});
start();

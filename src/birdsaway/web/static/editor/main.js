// The editor's page.

import { tabStrip } from "../ui/parts.js";
import { h } from "../ui/tags.js";
import { actions, tabOf } from "./actions.js";
import { battlePane } from "./battle.js";
import { designsPane } from "./designs.js";
import { startFrame } from "./frame.js";
import { housePane } from "./house.js";
import { followWithMap, map } from "./map.js";
import { ordersPane } from "./orders.js";
import { shipsPane } from "./ships.js";
import { look, start, state } from "./store.js";

/** @type {Record<string, (review: Api.DraftReview) => Child>} */
const PANES = {
  Ships: shipsPane,
  Missiles: designsPane,
  Battle: battlePane,
  Orders: ordersPane,
  "House rules": housePane,
};

/** @param {Api.DraftReview} review */
function forms(review) {
  const { tab } = state.view;
  /** @param {string} name */
  function badge(name) {
    const count = review.faults.filter(({ path }) => tabOf(path) === name).length;
    return count > 0 && h("span.flag", count);
  }
  const strip = tabStrip(Object.keys(PANES), tab, (tab) => look({ tab }), badge);
  const pane = h(".panel-body", { id: "pane", key: tab, role: "tabpanel" }, PANES[tab](review));
  const panel = h("aside.panel", strip, pane, actions(review));
  return h(
    "main.split",
    { id: "editor", class: tab === "House rules" && "mapless" },
    map.node,
    panel,
  );
}

startFrame({
  title: "Build a scenario",
  words: "Place the ships, fill their magazines, and play. Your work is saved as you go.",
  forms,
});
followWithMap();
start();

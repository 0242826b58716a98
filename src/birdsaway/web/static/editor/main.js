// The editor's page.
import { h } from "../ui/patch.js";
import { actions, tabOf } from "./actions.js";
import { battlePane } from "./battle.js";
import { designsPane } from "./designs.js";
import { startFrame, tabs } from "./frame.js";
import { housePane } from "./house.js";
import { followWithMap, mapNode } from "./map.js";
import { ordersPane } from "./orders.js";
import { shipsPane } from "./ships.js";
import { look, start, state } from "./store.js";

/** @import {DraftReview} from "#api" */

/** @type {Record<string, (review: DraftReview) => import("../ui/patch.js").Child>} */
const PANES = {
  Ships: shipsPane,
  Missiles: designsPane,
  Battle: battlePane,
  Orders: ordersPane,
  "House rules": housePane,
};

/** @param {DraftReview} review */
function forms(review) {
  const { tab } = state.view;
  /** @param {string} name */
  function badge(name) {
    const count = review.faults.filter(({ path }) => tabOf(path) === name).length;
    return count > 0 && h("span.flag", count);
  }
  return h(
    "main.split",
    { id: "editor", class: tab === "House rules" && "mapless" },
    mapNode,
    h(
      "aside.panel",
      tabs(Object.keys(PANES), tab, (tab) => look({ tab }), badge),
      h(".panel-body", { id: "pane", key: tab, role: "tabpanel" }, PANES[tab](review)),
      actions(review),
    ),
  );
}

startFrame({
  title: "Build a scenario",
  words: "Place the ships, fill their magazines, and play. Your work is saved as you go.",
  forms,
});
followWithMap();
start();

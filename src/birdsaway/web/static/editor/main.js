// The editor's page: its panes, the list of faults, and what can be done once there are none.
import { address } from "../address.js";
import { offerBattle } from "../start.js";
import { dialog } from "../ui/dialogs.js";
import { form } from "../ui/form.js";
import { coded, named, scrollToShow, tabPanel, tabStrip } from "../ui/parts.js";
import { button, h, row } from "../ui/tags.js";
import { counted, PAPERS } from "../words.js";
import { battlePane } from "./battle.js";
import { designsPane } from "./designs.js";
import { startFrame } from "./frame.js";
import { housePane } from "./house.js";
import { followWithMap, map } from "./map.js";
import { ordersPane } from "./orders.js";
import { ownField, sides } from "./parts.js";
import { shipsPane } from "./ships.js";
import { ask, downloadDraft, look, start, state } from "./store.js";

/** @type {Record<string, string>} */
const TABS = { ships: "Ships", missiles: "Missiles", orders: "Orders", house_rules: "House rules" };
const AIDS = { cards: "Missile cards", ships: "Ship sheets", rules: "Rules reference", map: "Map" };

/** @param {Path} path */
const tabOf = ([key]) => TABS[key] ?? "Battle";

/** @type {(path: Path) => [string, Partial<typeof state.view>]} Name a fault's owner, and the view of it. */
function whereIs([key, which]) {
  const { ships, orders, landmarks, missiles } = state.draft;
  const [index, name] = [Number(which), String(which)];
  if (which === undefined) return [tabOf([key]), {}];
  if (key === "ships") return [ships[index]?.name, { ship: index }];
  if (key === "landmarks") return [landmarks[index]?.name, {}];
  if (key === "missiles") return [name, { design: Object.keys(missiles).indexOf(name) }];
  if (key === "orders")
    return [`Turn ${orders[index]?.turn ?? "?"}, ${orders[index]?.ship}`, { order: index }];
  return key === "house_rules" ? [`House rules: ${name}`, { table: name }] : [tabOf([key]), {}];
}

/** @type {(fault: Fault, close: () => void) => Tag} */
function faultRow({ path, message }, close) {
  const [owner, view] = whereIs(path);
  const keys = path.slice(2).filter((step) => typeof step === "string");
  const place = h("b", owner, keys.length > 0 && h("span.dim", ` · ${keys.join(" · ")}`));
  return button(".pick", [place, h("span.fault", coded(message))], () => {
    close();
    look({ tab: tabOf(path), ...view });
    scrollToShow("#pane .fault");
  });
}

/** @type {BoxView<{wanted: Values}>} */
function printView({ wanted }, update, close) {
  const hint = "Empty: all of them.";
  const fields = [
    ownField("side", "For", "one", { options: named(sides()), default: "the referee" }),
    ownField("paper", "Paper", "one", { options: Object.entries(PAPERS), needed: true }),
    ownField("only", "Only", "many", { options: Object.entries(AIDS), hint }),
  ];
  const print = button(".primary", "Lay out the pages", async () => {
    window.open(address((await ask("/api/editor/print", wanted)).link));
    close();
  });
  const boxes = form(fields, wanted, { onChange: (wanted) => update({ wanted }), name: "print" });
  return [boxes, row(print)];
}

/** @param {Api.DraftReview} review */
function actions({ faults }) {
  const listFaults = () =>
    dialog("To mend", (_, __, close) => faults.map((fault) => faultRow(fault, close)));
  const toMend = `${counted(faults.length, "thing")} to mend before it can be played`;
  const uses = [
    button(".primary.grow", "Play", async () => offerBattle(await ask("/api/editor/toml"))),
    h("a.button", { href: "/workshop" }, "Analyse"),
    button("", "Print", () => dialog("Printed aids", printView, { wanted: { paper: "a4" } })),
    button("", "Download", downloadDraft),
  ];
  const body = faults.length ? button(".grow.danger", toMend, listFaults) : uses;
  return h(".panel-foot.row.line", { id: "actions" }, body);
}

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
  const pane = tabPanel(".panel-body", tab, PANES[tab](review));
  const attributes = { id: "editor", class: tab === "House rules" && "mapless" };
  return h("main.split", attributes, map.node, h("aside.panel", strip, pane, actions(review)));
}

startFrame({
  title: "Build a scenario",
  words: "Place the ships, fill their magazines, and play. Your work is saved as you go.",
  forms,
});
followWithMap();
start();

// The table's page: its view, and what follows the store.
import { address } from "../address.js";
import { effect } from "../store.js";
import { find, tabPanel, tabStrip } from "../ui/parts.js";
import { patch } from "../ui/patch.js";
import { h, stack } from "../ui/tags.js";
import { callAttention } from "./attention.js";
import { menu, timeline, topBar } from "./bars.js";
import { map } from "./battle-map.js";
import { openOrderBook, orderBook } from "./drafts.js";
import { footer, goByKey } from "./footer.js";
import { cover, handoverEffect } from "./handover.js";
import { logPane, news } from "./log.js";
import { ordersPane } from "./orders.js";
import { clickOnMap, inspectedCard, shipsPane } from "./pieces.js";
import { loadAnswer, questionPane } from "./question.js";
import { refereePane } from "./referee.js";
import { TOKEN } from "./seat.js";
import { seatsPane } from "./seats.js";
import { chosenShip } from "./ships.js";
import { begin, openQuestion, openTab, state, tabs, takesOrders, update, viewer } from "./store.js";
import { connect, stepBy, upgradeOneScreen } from "./sync.js";

const NO_SEAT = "This link leads to no seat. Ask the referee for a new one.";
const NO_LINK =
  "This address works only in the browser where its link was opened. Open your seat's link, or ask the referee for it.";

/** @type {Record<string, () => Child>} */
const PANES = {
  Orders: ordersPane,
  Choice: questionPane,
  Log: logPane,
  Ships: shipsPane,
  Referee: refereePane,
  Seats: seatsPane,
};

function panel() {
  const open = openTab();
  const pane = tabPanel("div", null, stack({ key: open }, PANES[open]()));
  const strip = tabStrip(tabs(), open, (tab) => update({ tab }));
  return [strip, h(".panel-body", news(), pane), footer()];
}

function manualPage() {
  if (["Referee", "Seats"].includes(openTab())) return "refereeing.md";
  return state.status.companion ? "guides/your-own-map.md" : "table.md";
}

function draw() {
  find(".help").setAttribute("href", address(`/manual/${manualPage()}`));
  patch(find("#bar"), topBar());
  patch(find("#inspected"), inspectedCard());
  patch(find("#timeline"), timeline());
  patch(find(".panel"), panel());
  patch(find("#boxes"), state.menu && menu(), cover());
}

const SUBSCRIBERS = [
  effect(
    () => [state.status, state.view],
    () => orderBook.receive(),
  ),
  handoverEffect,
  // The Orders tab is not offered meanwhile, so this opens Choice and then comes back to the orders.
  effect(
    () => [openQuestion()?.id],
    () => openQuestion() && update({ tab: "Orders" }),
  ),
  effect(
    () => [openTab(), state.view.turn, viewer(), chosenShip()?.name, takesOrders()],
    () => map.cancel(),
  ),
  draw,
  callAttention,
  // A new turn brings news, which only some panes show.
  effect(
    () => [openTab(), find("#news").hidden || state.view.turn],
    () => find(".panel-body").scrollTo(0, 0),
  ),
];

async function start() {
  await upgradeOneScreen();
  openOrderBook();
  find("#bar").replaceChildren();
  find("main").classList.toggle("companion", state.status.companion);
  begin(SUBSCRIBERS);
  loadAnswer();
  window.addEventListener("keydown", goByKey, true);
  window.addEventListener("keydown", ({ key }) => {
    const isFree = !state.cover && !document.activeElement?.matches("input, select");
    if (["[", "]"].includes(key) && isFree) stepBy(key === "[" ? -1 : 1);
    if (key === "Escape" && state.inspected) update({ inspected: null });
  });
  addEventListener("storage", () => {
    orderBook.receive();
    loadAnswer();
  });
}

map.onClick = clickOnMap;
if (await connect()) await start();
else patch(find(".panel"), h("p.panel-body.fault", TOKEN ? NO_SEAT : NO_LINK));

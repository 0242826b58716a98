// The table's page: drawing it from the store, and what a click on the map does.
import { fill, find } from "../dom.js";
import { book } from "../rules.js";
import { drawMap, map } from "./battle-map.js";
import { loadDrafts, migrateDrafts, pruneDrafts, sendLiveDrafts } from "./drafts.js";
import { drawFooter } from "./footer.js";
import { drawForecast } from "./forecast.js";
import { drawHandover } from "./handover.js";
import { logPane } from "./log.js";
import { drawNews } from "./news.js";
import { drawPlans, ordersPane, steerTo } from "./orders.js";
import { button } from "./parts.js";
import { drawInspected, inspectedPiece, shipsPane } from "./pieces.js";
import { answerAt, drawAnswer, loadAnswer, questionPane } from "./question.js";
import { edit, refereePane } from "./referee.js";
import { seatsPane } from "./seats.js";
import {
  about,
  chosenShip,
  commands,
  openQuestion,
  openTab,
  state,
  subscribe,
  tabs,
  takesOrders,
  update,
  whenChanged,
} from "./store.js";
import { connect, stepBy } from "./sync.js";
import { drawTimeline } from "./timeline.js";
import { drawTopBar } from "./top-bar.js";
import { drawWorking } from "./working.js";

/** @type {Record<string, () => HTMLElement>} */
const PANES = {
  Orders: ordersPane,
  Choice: questionPane,
  Log: logPane,
  Ships: shipsPane,
  Referee: refereePane,
  Seats: seatsPane,
};

const drawTabs = whenChanged((open) => {
  const tab = (name) =>
    button("", name, () => update({ tab: name }), { role: "tab", "aria-selected": name === open });
  fill(find("#tabs"), tabs().map(tab));
});
const showPane = whenChanged((pane) => fill(find("#pane"), pane));
const scrollToTop = whenChanged(() => find(".panel-body").scrollTo(0, 0));
const stopPointing = whenChanged(() => map.cancel());
const pruneEachTurn = whenChanged(pruneDrafts);
const sendWhatWaited = whenChanged(sendLiveDrafts);

// The Orders tab is not offered meanwhile, so this opens Choice and then comes back to the orders.
const turnToChoice = whenChanged((id) => id && update({ tab: "Orders" }));

function drawPage() {
  turnToChoice(openQuestion()?.id);
  const tab = openTab();
  stopPointing(tab, state.view, chosenShip()?.name, takesOrders());
  scrollToTop(tab, state.view.turn);
  drawMap();
  drawTopBar();
  drawTimeline();
  drawInspected();
  drawTabs(tab, tabs().join());
  drawNews();
  showPane(PANES[tab]());
  drawPlans();
  drawAnswer();
  drawForecast();
  drawFooter();
  drawWorking();
  drawHandover();
  pruneEachTurn(state.status.turn);
  sendWhatWaited(state.recoveries);
}

let drawingsDue = 0;

// Drawing can change the store, as when a half-typed field is taken away: that is drawn afterwards.
function draw() {
  if (drawingsDue++) return;
  try {
    for (let done = 0; done < drawingsDue; ) {
      done = drawingsDue;
      drawPage();
    }
  } finally {
    drawingsDue = 0;
  }
}

map.onClick = (spot) => {
  // A landmark has no card, and a ship may end its move on one.
  const piece = spot.piece?.kind === "landmark" ? undefined : spot.piece;
  const [tab, isShip] = [openTab(), piece?.kind === "ship"];
  if (tab === "Choice" && answerAt(spot)) return;
  // A click that closes a card does nothing else.
  if (!piece && inspectedPiece()) return update({ inspected: null });
  if (tab === "Orders" && piece && isShip && commands(piece.side))
    return update({ ship: piece.name, inspected: null });
  update({ inspected: piece ?? null });
  if (tab === "Referee" && piece && piece.kind !== "bogey") edit(piece);
  if (tab === "Orders" && !isShip) steerTo(spot);
};

Object.assign(book, {
  rules: about.rules,
  houseRules: about.house_rules,
  changed: about.changed_rules,
});
await connect();
addEventListener("keydown", ({ key }) => {
  if (["[", "]"].includes(key) && !document.activeElement?.matches("input, select"))
    stepBy(key === "[" ? -1 : 1);
});
addEventListener("storage", loadDrafts);
addEventListener("storage", loadAnswer);
migrateDrafts();
loadAnswer();
subscribe(draw);
loadDrafts();

// The table's page: its panes, and what follows from a click or a change.
import { el, fill, toast } from "../dom.js";
import { follow } from "../live.js";
import { book } from "../rules.js";
import { map, showTimeline, stepBy } from "./chart.js";
import { dropLateDrafts } from "./drafts.js";
import { showMenu, showSeat } from "./menu.js";
import { next, showNext } from "./next.js";
import { choose, commands, leaveOrders, ordersPane, passOverDisabled, steerTo } from "./orders.js";
import { inspect, logPane, shipsPane, showNews } from "./reading.js";
import { edit, refereePane } from "./referee.js";
import { seatsPane } from "./seats.js";
import { catchUp, commanded, isReferee, refresh, table, viewer, watch } from "./state.js";

const PANES = {
  Orders: ordersPane,
  Log: logPane,
  Ships: shipsPane,
  Referee: refereePane,
  Seats: seatsPane,
};
// An undo that strikes out real dice makes two notices.
const TOLD_AT_ONCE = 2;
const holder = document.querySelector("#pane");
// A new battle's referee is sent to #Seats, once.
let tab = location.hash.slice(1) || "Orders";
history.replaceState(null, "", location.pathname + location.search);
let shown = null;

function open(name) {
  if (name !== tab) holder.parentNode.scrollTop = 0;
  tab = name;
  map.cancel();
  showPanel();
}

function showPanel() {
  const tabs = [
    commanded().length > 0 && "Orders",
    "Log",
    "Ships",
    ...(isReferee() ? ["Referee", "Seats"] : []),
  ].filter(Boolean);
  if (!tabs.includes(tab)) tab = tabs[0];
  const button = (name) =>
    el(
      "button",
      { role: "tab", "aria-selected": name === tab, "data-focus": name, onclick: () => open(name) },
      name,
    );
  fill(document.querySelector("#tabs"), tabs.map(button));
  if (tab !== "Orders") leaveOrders();
  const pane = PANES[tab]();
  if (pane.parentNode !== holder) fill(holder, pane);
  document.querySelector("#news").hidden = !["Orders", "Log"].includes(tab);
  showNews(tab !== "Log" && (() => open("Log")));
}

function showAll() {
  const { status, view } = table;
  const now = {
    turn: view.turn,
    notices: status.notices.length,
    seat: `${status.revealed} ${viewer()}`,
    view: JSON.stringify([viewer(), view]),
  };
  if (now.view !== shown?.view) {
    map.cancel();
    if (now.turn !== shown?.turn) {
      holder.parentNode.scrollTop = 0;
      passOverDisabled();
    }
    map.refresh({ animate: now.turn - 1 === shown?.turn });
  }
  const untold = shown ? status.notices.slice(shown.notices) : [];
  if (untold.length) toast(untold.slice(-TOLD_AT_ONCE).map(({ text }) => text).join(" "));
  if (dropLateDrafts())
    toast(`Turn ${status.turn} ran without the orders that you had not sent.`, true);
  if (now.seat !== shown?.seat) showSeat();
  shown = now;
  showTimeline();
  showPanel();
  showNext();
}

function takeCommand(ship) {
  choose(ship);
  open("Orders");
}

map.onClick = ({ xy, piece }) => {
  const ordering = tab === "Orders" && piece?.kind === "ship" && commands(piece.name);
  inspect(ordering ? null : piece);
  if (ordering) return takeCommand(piece.name);
  if (tab === "Referee" && piece) edit(piece);
  if (tab === "Orders" && piece?.kind !== "ship") steerTo({ xy, piece });
};
next.onFault = takeCommand;
document.querySelector("#menu").onclick = showMenu;
addEventListener("keydown", ({ key, target }) => {
  if ((key === "[" || key === "]") && !target.matches("input, select"))
    stepBy(key === "[" ? -1 : 1);
});
// Another tab at this seat has changed a draft.
addEventListener("storage", showAll);

Object.assign(book, { rules: table.about.rules, houseRules: table.about.house_rules });
watch(showAll);
await refresh();
const showLink = (up) => (document.querySelector("#offline").hidden = up);
follow(location.pathname.replace("/table/", ""), catchUp, showLink);

// The Orders pane: pick a ship, point where it goes, choose a missile and click a target.
import { get, latest, post } from "../api.js";
import { el, facts, fill, toast } from "../dom.js";
import { buildForm, put, showFaults } from "../form.js";
import { gauge, meter } from "../meters.js";
import { goTo, map } from "./chart.js";
import { handInAll, isBlank, keep, orderOf, takeBack } from "./drafts.js";
import { launchPart } from "./launches.js";
import { showNext } from "./next.js";
import { API, commanded, glyph, isOver, isReferee, sideStatus, table } from "./state.js";

const caption = el("h3");
const chips = el(".row");
const fleets = el(".stack.tight.fleet", caption, chips);
const desk = el(".stack");
const pane = el(".stack", fleets, desk);
let chosen = null;
// The chosen ship's order as it is being written, and what its form was built from.
let work = null;
const planned = new Map();

const ownShips = () => table.view.ships.filter((ship) => commanded().includes(ship.side));
const isOpen = () => table.past === null && !table.status.locked && !isOver();

export const commands = (name) => ownShips().some((ship) => ship.name === name);

export function choose(name) {
  chosen = name;
  map.cancel();
}

/** At a new turn, the desk moves on from a ship that is out of action. */
export function passOverDisabled() {
  if (ownShips().some((ship) => ship.name === chosen && ship.disabled)) chosen = null;
}

export function leaveOrders() {
  work = null;
  map.overlay("order", []);
}

export function ordersPane() {
  const ships = ownShips();
  const free = ships.filter((ship) => !ship.disabled && !sideStatus(ship.side).captain);
  const ship =
    ships.find((each) => each.name === chosen) ??
    free.find((each) => Object.values(each.sheet.magazine).some(Boolean)) ??
    free[0] ??
    ships.find((each) => !each.disabled) ??
    ships[0];
  chosen = ship?.name;
  showFleets();
  if (ship && isOpen()) openDesk(ship);
  else {
    leaveOrders();
    desk.inert = false;
    fill(desk, closedNote());
  }
  return pane;
}

function closedNote() {
  if (table.past !== null) {
    return [
      el("p.dim", "You are looking at an earlier turn."),
      el("button", { onclick: () => goTo(Infinity) }, "Back to now"),
    ];
  }
  if (isOver()) return el("p.dim", "The battle is over. To give more orders, press Play on.");
  return el(
    "p.dim",
    table.status.locked
      ? "Orders are closed while the dice are rolled."
      : "You have no ships on the table.",
  );
}

function showFleets() {
  const chip = ({ name, side, disabled }) =>
    el(
      disabled ? "button.small.dim" : "button.small",
      {
        "aria-pressed": name === chosen,
        "data-focus": `ship-${name}`,
        onclick: () => (choose(name), ordersPane()),
      },
      glyph(side),
      el("span.name", name),
      !isBlank(orderOf(side, name)) && el("span.ordered", { title: "Has orders" }, "●"),
    );
  fleets.hidden = isOver();
  fleets.classList.toggle("lone", ownShips().length === 1);
  caption.textContent = `Orders for turn ${table.status.turn + 1}`;
  fill(
    chips,
    ownShips()
      .toSorted((a, b) => a.disabled - b.disabled)
      .map(chip),
  );
}

/** The form is built afresh only when the table or the order has been changed from elsewhere. */
async function openDesk(ship) {
  const { side, name } = ship;
  const order = orderOf(side, name);
  const basis = JSON.stringify([
    name,
    table.status.turn,
    table.view.ships,
    table.view.missiles.map((each) => each.name),
  ]);
  if (work?.basis === basis && (work.sending || work.seen === JSON.stringify(order))) return;
  const mine = (work = { basis, side, ship, order, seen: JSON.stringify(order) });
  desk.inert = true;
  map.overlay("order", []);
  try {
    await map.still();
    if (work === mine) mine.console = await get(`${API}/console`, { side, ship: name });
  } catch (error) {
    if (work === mine) work = null;
    throw error;
  } finally {
    desk.inert = work !== null && work !== mine;
  }
  if (work === mine) drawDesk();
}

function drawDesk() {
  const { ship, side, order, console } = work;
  const origins = new Map(console.origins);
  const measured = map.pointer((_, owner) => origins.get(owner.missile) ?? origins.get(ship.name));
  const point = (field, owner) =>
    owner === order && field.key === "burn" ? pointBurn(side, order) : measured(field, owner);
  const options = { onChange: changed, point };
  const launch = console.fields.find((field) => field.key === "launch");
  const rest = console.fields.filter((field) => field !== launch);
  const clear = () => {
    work.order = { ship: ship.name };
    changed();
    drawDesk();
  };
  work.meters = el(".stack.tight");
  work.launches = launch && launchPart(launch, work, options, drawDesk);
  fill(
    desk,
    shipCard(ship),
    sideStatus(side).captain && captainNote(side),
    work.launches?.node,
    rest.length > 0 &&
      el(
        ".stack.part",
        el("h3", "Move and fight"),
        rest.some((field) => field.key === "burn") &&
          el(
            "p.dim.small",
            "Click in the area outlined in green to end the move there, or Point the burn at any spot, however far.",
          ),
        work.meters,
        buildForm(rest, order, { ...options, more: "More orders" }),
      ),
    console.fields.length > 0 || !isBlank(order)
      ? el("button.quiet.small", { onclick: clear }, "Clear this ship's orders")
      : el("p.dim", "There is nothing that this ship can do."),
    el(".faults", { role: "alert" }),
  );
  preview();
}

function captainNote(side) {
  const leave = async () => {
    work = null;
    await takeBack(side, true);
  };
  const words =
    "The computer commands this side. Any order given here replaces all of its own for this turn.";
  return el(
    ".card.stack.tight",
    el("p.warn.small", words),
    el("button.small", { onclick: leave }, "Leave this turn to the computer"),
  );
}

export function shipCard(ship) {
  const state = ship.disabled
    ? el("span.tag.warn", "disabled")
    : el("span.dim.small", `Damage ${ship.damage} of ${ship.hull}`);
  const harm = gauge([Math.min(ship.damage, ship.hull)], ship.hull);
  harm.classList.add("harm");
  return el(
    ".stack.tight",
    el(".row.line", glyph(ship.side), el("h2.grow", ship.name), state),
    harm,
    el("details", el("summary.small", "Details"), facts(ship.details)),
  );
}

function changed() {
  keep(work.side, work.order);
  work.seen = JSON.stringify(work.order);
  work.unsent = true;
  showFleets();
  showNext();
  preview();
}

const preview = latest(async () => {
  const mine = work;
  if (!mine?.console) return;
  const asked = JSON.stringify(mine.order);
  const answer = await post(`${API}/preview`, { side: mine.side, order: mine.order });
  if (work !== mine || asked !== JSON.stringify(mine.order)) return;
  const shapes = [answer, ...answer.launches].flatMap((each) => each.shapes);
  const lines = shapes.filter(({ kind, style }) => kind === "path" && style !== "course");
  planned.set(mine.ship.name, {
    ships: JSON.stringify(table.view.ships),
    lines: lines.map((line) => ({ ...line, style: "planned" })),
  });
  map.overlay("order", [...othersPlans(), ...shapes]);
  fill(mine.meters, answer.meters.filter(({ key }) => key !== "launch").map(meter));
  mine.launches?.forecast(
    answer.launches,
    answer.meters.filter(({ key }) => key === "launch"),
  );
  showAdvice(answer.advice);
  showFaults(desk, answer.faults);
  // Once a side is ready, its changes count at once. The referee's always do.
  const live = isReferee() || table.status.orders[mine.side].source === "given";
  if (mine.unsent && live && !answer.faults.length) sendQuietly(mine);
});

/** What the rest of the fleet was told, faintly, for as long as the table is the same. */
function othersPlans() {
  const ships = JSON.stringify(table.view.ships);
  return [...planned].flatMap(([name, plan]) =>
    name !== chosen && commands(name) && plan.ships === ships ? plan.lines : [],
  );
}

function showAdvice(advice) {
  desk.querySelectorAll(".advice").forEach((line) => line.remove());
  for (const [key, lines] of Object.entries(advice)) {
    desk
      .querySelector(`[data-path='["${key}"]'] > .faults`)
      ?.before(...lines.map((line) => el("p.advice.forecast.small", line)));
  }
}

async function sendQuietly(mine) {
  mine.unsent = false;
  mine.sending = (mine.sending ?? 0) + 1;
  // What is refused stays a draft, and is refused aloud when the turn is called.
  await handInAll().catch(() => {});
  mine.sending--;
  mine.seen = JSON.stringify(orderOf(mine.side, mine.ship.name));
  showNext();
}

async function pointBurn(side, order) {
  const spot = await map.pick("Burn: click where to head for");
  if (!spot) return undefined;
  return (await post(`${API}/steer`, { side, order, xy: spot.xy, toward: true })).burn;
}

/** A click on open table: burn so as to end the move there, if the ship can. */
export async function steerTo({ xy, piece }) {
  const mine = work;
  if (!mine?.console?.fields.some((field) => field.key === "burn")) return;
  const { burn } = await post(`${API}/steer`, { side: mine.side, order: mine.order, xy });
  if (work !== mine) return;
  if (burn === null) {
    if (!piece) toast("That is out of reach. To head that way, use Point beside the burn.");
    return;
  }
  put(
    mine.console.fields.find((field) => field.key === "burn"),
    mine.order,
    burn,
  );
  changed();
  drawDesk();
}

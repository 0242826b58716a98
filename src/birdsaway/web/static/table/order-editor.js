// The form for one ship's order in one turn. Every change is saved as a draft.
import { el, fill } from "../dom.js";
import { buildForm, put, showFaults } from "../form.js";
import { meter } from "../meters.js";
import { map } from "./battle-map.js";
import { isBlank, saveDraft, withdraw } from "./drafts.js";
import { launchEditor } from "./launches.js";
import { inGrid, isMoveFault, MOVE_KEYS, showMoveFaults } from "./moves.js";
import { button, shipCard } from "./parts.js";
import { edit } from "./referee.js";
import { submit } from "./requests.js";
import { nextTurn, REFEREE, sideStatus, update, viewer, whenChanged } from "./store.js";

/** @import {Field, Order, OrderForm, Preview, Ship} from "./types.js" */

const HOW_TO_MOVE =
  "Click in the area outlined in green to end the move there, or Point the burn at any spot, however far.";
const CAPTAINED =
  "The computer commands this side. Any order given here replaces all of its own for this turn.";

/**
 * @param {Ship} ship
 * @param {OrderForm} form
 * @param {Order} order The fields change it in place.
 */
export function orderEditor(ship, form, order) {
  const { side, name } = ship;
  const turn = nextTurn();
  const launchField = form.fields.find((field) => field.key === "launch");
  const elsewhere = inGrid(ship) ? [...MOVE_KEYS, "launch"] : ["launch"];
  const rest = form.fields.filter((field) => !elsewhere.includes(field.key));
  const burnField = rest.find((field) => field.key === "burn");

  /** Given another order than this editor's own, the pane builds a new editor. */
  function save(changed = order) {
    saveDraft({ turn, side, order: changed });
    update({ ship: name });
  }

  const options = { onChange: () => save(), point: pointer(ship, form, order) };
  const launches = launchField && launchEditor(launchField, { side, form, order, options, save });
  const captain = el(".card.stack.tight");
  const meters = el(".stack.tight");
  const hint = el("p.dim.small", { hidden: !burnField }, HOW_TO_MOVE);
  // Such as a launch from a magazine that has since been emptied, or the referee's move by hand.
  const fieldless = Object.keys(order).filter(
    (key) => !["ship", "turn", ...form.fields.map((field) => field.key)].includes(key),
  );
  const fieldlessLine = (key = "") =>
    el(
      ".row.line",
      el("p.warn.small.grow", `Also ordered: ${key.replaceAll("_", " ")}.`),
      button(".quiet.small", "Remove", () => save({ ...order, [key]: undefined })),
    );
  const body = el(
    ".stack",
    fieldless.map(fieldlessLine),
    launches?.node,
    rest.length > 0 &&
      el(
        ".stack.part",
        el("h3", "Move and fight"),
        hint,
        meters,
        buildForm(rest, order, { ...options, more: "More orders" }),
      ),
    form.fields.length > 0 || !isBlank(order)
      ? button(".quiet.small", "Clear this ship's orders", () => save({ ship: name }))
      : el("p.dim", "There is nothing that this ship can do."),
    el(".faults", { role: "alert" }),
  );
  function brief() {
    update({ tab: "Referee" });
    return edit({ kind: "ship", name, only: "brief" });
  }
  fill(
    captain,
    el("p.warn.small", CAPTAINED),
    briefLine(ship),
    el(
      ".row",
      button(".small", "Leave this turn to the computer", () => withdraw(side)),
      viewer() === REFEREE && button(".small", "Brief it…", brief),
    ),
  );

  /** @param {Preview} preview */
  function showPreview(preview) {
    hint.hidden = !burnField || !preview.shapes.some(({ style }) => style === "reach");
    const shown = ({ key, most }) => key !== "launch" && (most > 0 || !inGrid(ship));
    fill(meters, preview.meters.filter(shown).map(meter));
    launches?.showPreview(preview);
    for (const line of body.querySelectorAll(".advice")) line.remove();
    for (const [key, lines] of Object.entries(preview.advice)) {
      const faults = body.querySelector(`[data-path='["${key}"]'] > .faults`);
      faults?.before(...lines.map((line) => el("p.advice.forecast.small", line)));
    }
    const ofGrid = preview.faults.filter((fault) => inGrid(ship) && isMoveFault(fault));
    showMoveFaults(ship, ofGrid);
    showFaults(
      body,
      preview.faults.filter((fault) => !ofGrid.includes(fault)),
    );
  }

  return {
    ship,
    form,
    order,
    nodes: [shipCard(ship), captain, body],
    showPreview: whenChanged(showPreview),
    showCaptain() {
      captain.hidden = !sideStatus(side)?.captain;
    },
    canMove: () => !hint.hidden,
    setBurn(burn) {
      const changed = structuredClone(order);
      if (burnField) put(burnField, changed, burn);
      save(changed);
    },
  };
}

/** @param {Ship} ship Only the referee's view holds a brief. */
function briefLine({ sheet }) {
  const parts = Object.entries(sheet.brief ?? {})
    .filter(([, value]) => value !== false)
    .map(([key, value]) => key.replaceAll("_", " ") + (value === true ? "" : ` ${value}`));
  return parts.length > 0 && el("p.small", `Its brief: ${parts.join("; ")}.`);
}

/**
 * What Point does. A burn pointed too far is the longest that can be made that way.
 * @type {(ship: Ship, form: OrderForm, order: Order) => (field: Field, owner: any) => Promise<any>}
 */
function pointer({ side, name }, form, order) {
  const origins = new Map(form.origins);
  const ordinary = map.pointer();
  return async (field, owner) => {
    if (field.kind !== "offset") return ordinary(field, owner);
    const part = order.launch?.includes(owner) ? "launch" : "steer";
    const from = origins.get(part === "steer" ? owner.missile : name) ?? origins.get(name);
    const spot = await map.pickPoint(`${field.label}: click where to head for`, from);
    if (!spot) return undefined;
    const missile = owner === order ? null : { part, entry: owner, key: field.key };
    return (await submit("/steer", { side, order, xy: spot.xy, toward: true, missile })).burn;
  };
}

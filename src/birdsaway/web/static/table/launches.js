// The part of a ship's order that launches missiles: its magazine, the targets, and each salvo.
import { meter } from "../meters.js";
import { effect, same } from "../store.js";
import { faultList, form, withValue } from "../ui/form.js";
import { button, find } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { map } from "./battle-map.js";
import { submit } from "./calls.js";
import { orderOf, saveOrder } from "./drafts.js";
import { fold, glyph } from "./parts.js";
import { enemiesOf, previewOf, shipBeingOrdered, state, update } from "./store.js";
import { suggester } from "./suggest.js";

/** @import {LaunchPreview, OrderForm} from "#api" */
/** @import {Fault} from "../requests.js" */
/** @import {Point} from "../ui/form.js" */
/** @import {Tag} from "../ui/patch.js" */
/** @import {Field, Values} from "../ui/widgets.js" */
/** @import {Launch, Ship, XY} from "./types.js" */

// A missile cannot be aimed at these, but it can be sent to search there.
const SEARCHED = ["bogey", "landmark"];

/** @type {(ship: Ship) => Launch[]} */
const launchesOf = (ship) => [orderOf(ship).launch ?? []].flat();
/** @param {Launch} launch What was typed for its count may not be a number. */
const countOf = ({ count = 1 }) => (typeof count === "number" ? count : 0);
/** @type {(field: Field, missile: string) => boolean} */
const canSearch = (field, missile) =>
  field.fields.some(
    ({ key, only_for }) => key === "toward" && (only_for?.includes(missile) ?? true),
  );

/**
 * The bogeys that a missile can be sent straight at, as one that an operator guides can.
 * @type {(field: Field, missile: string) => string[]}
 */
function bogeyTargets(field, missile) {
  const options = field.fields.find(({ key }) => key === "target")?.options ?? [];
  const names = state.view.bogeys.map(({ name }) => name);
  return canSearch(field, missile)
    ? []
    : names.filter((name) => options.some(([value]) => value === name));
}

/**
 * @param {Ship} ship
 * @param {OrderForm} orderForm
 * @param {Field} field
 * @param {{save: (order: Values) => void, point: Point, faults: Fault[]}} editor
 */
export function launchPart(ship, orderForm, field, { save, point, faults }) {
  const [order, launches, preview] = [orderOf(ship), launchesOf(ship), previewOf(ship)];
  const saveLaunches = (/** @type {Values[]} */ all) => save(withValue(order, field, all));
  // A preview from before a salvo was removed would put its figures on the wrong cards.
  const flights = preview && preview.launches.length <= launches.length ? preview.launches : [];
  const salvoes = launches.map((launch, index) =>
    h(
      ".card.stack.launch",
      h(
        ".row.line",
        h("h3.grow", `Salvo ${index + 1}`),
        button(".quiet.small", "Remove", () => saveLaunches(launches.toSpliced(index, 1))),
      ),
      h(".stack.tight", flights[index] && flightLines(flights[index])),
      form(field.fields, launch, {
        onChange: (changed) => saveLaunches(launches.with(index, /** @type {Launch} */ (changed))),
        point,
        faults,
        path: ["launch", index],
        more: "Guidance and timing",
      }),
    ),
  );
  return h(
    ".stack.part",
    { "data-path": '["launch"]' },
    h(
      ".row.spread",
      h("h3", "Launch"),
      !launches.length && h("p.dim.small", "Choose a missile, then click a target."),
    ),
    h(
      ".magazine",
      orderForm.magazine.map((design) => missileTile(ship, field, design)),
    ),
    state.aiming && targets(ship, field, state.aiming),
    suggester(ship, orderForm.fields),
    preview?.advice.launch?.map((line) => h("p.advice.forecast.small", line)),
    faultList(faults.filter(({ path }) => path.length < 2)),
    salvoes,
    h(".stack.tight", preview?.meters.filter(({ key }) => key === "launch").map(meter)),
  );
}

/** @param {LaunchPreview} flight */
const flightLines = ({ words, notes, meters }) => [
  words.map((line) => h("p.forecast", line)),
  notes.length > 0 &&
    fold(
      "Exact odds, if every missile arrives",
      notes.map((note) => h("p.dim", note)),
    ),
  meters.map(meter),
];

/** @type {(ship: Ship, field: Field, design: OrderForm["magazine"][number]) => Tag} */
function missileTile(ship, field, { name, count, words }) {
  const fired = launchesOf(ship).filter(({ missile }) => missile === name);
  const left = fired.reduce((sum, each) => sum - countOf(each), count);
  const armed = state.aiming?.missile === name;
  return h(
    "button.tile",
    {
      key: name,
      "aria-pressed": armed,
      "data-focus": `missile-${name}`,
      disabled: left <= 0,
      onclick: ({ detail }) => void (armed ? map.cancel() : arm(ship, field, name, detail === 0)),
    },
    h("span.row.line", h("b.grow", name), h("span.mono", `×${Math.max(left, 0)}`)),
    h("span.dim.small", words),
  );
}

/** @type {(ship: Ship, field: Field, aiming: NonNullable<typeof state.aiming>) => Tag} */
function targets(ship, field, { missile, aims }) {
  const enemies = enemiesOf(ship.side, ship.name);
  // Each shares the missile's `data-focus`, so that the focus goes back there.
  /** @type {(spec: string, key: string, label: import("../ui/patch.js").Child, job: () => unknown) => Tag} */
  const choice = (spec, key, label, job) =>
    button(spec, label, () => Promise.all([job(), map.cancel()]), {
      key,
      "data-focus": `missile-${missile}`,
    });
  const tiles = enemies.map(({ name, side, disabled, status }) => {
    const note = aims.find(({ target }) => target === name)?.words.join("\n") ?? "\u00a0";
    const title = h(
      "span.row.line",
      glyph(side),
      h("b.grow", name),
      (disabled || status) && h("span.tag", disabled ? "disabled" : status),
    );
    const label = [title, h("span.forecast.small", note)];
    return choice(".tile.target", name, label, () => fire(ship, missile, name));
  });
  const bogeys = bogeyTargets(field, missile);
  const places = canSearch(field, missile) ? [...state.view.bogeys, ...state.view.landmarks] : [];
  return h(
    ".stack.tight.targets",
    h(
      "p.small",
      enemies.length || bogeys.length
        ? "Now click a target, here or on the map."
        : "No enemy ship is identified.",
    ),
    tiles,
    bogeys.map((name) => choice(".tile.target", name, name, () => fire(ship, missile, name))),
    places.map(({ name, xy }) =>
      choice(".tile.target", name, `Search toward ${name}`, () => searchToward(ship, missile, xy)),
    ),
    canSearch(field, missile) &&
      choice(".quiet.small", "any", "Let it find its own target…", () => fire(ship, missile)),
  );
}

/** @type {(ship: Ship, field: Field, missile: string, byKeyboard: boolean) => Promise<void>} */
async function arm(ship, field, missile, byKeyboard) {
  const bogeys = bogeyTargets(field, missile);
  const picked = map.pick(`${missile}: click a target`, {
    accept: ({ piece }) =>
      piece?.kind === "ship"
        ? piece.side !== ship.side
        : bogeys.includes(piece?.name ?? "") ||
          (canSearch(field, missile) && SEARCHED.includes(piece?.kind ?? "")),
  });
  update({ aiming: { missile, aims: [] } });
  if (byKeyboard) find(".targets").querySelector("button")?.focus();
  const { piece } = (await picked) ?? {};
  if (state.aiming?.missile !== missile) return;
  update({ aiming: null });
  if (piece && (piece.kind === "ship" || bogeys.includes(piece.name)))
    fire(ship, missile, piece.name);
  else if (piece) await searchToward(ship, missile, piece.xy);
}

/** @type {(ship: Ship, missile: string, xy: XY) => Promise<void>} */
const searchToward = async (ship, missile, xy) =>
  fire(ship, missile, undefined, (await map.measure(xy)).place);

/** @type {(ship: Ship, missile: string, target?: string, toward?: unknown) => void} */
function fire(ship, missile, target, toward) {
  const launches = launchesOf(ship);
  /** @param {Launch} each */
  const aimedAlike = (each) =>
    target ? each.target === target : toward && same(each.toward, toward);
  const like = launches.findLast((each) => each.missile === missile && aimedAlike(each));
  const index = like ? launches.indexOf(like) : launches.length;
  // A search looks for the classes on file until it is told otherwise. With none, the form asks.
  const seek = toward && ship.sheet.profiles?.length ? ship.sheet.profiles : undefined;
  const salvo = like ? { ...like, count: countOf(like) + 1 } : { missile, target, toward, seek };
  saveOrder(ship, { ...orderOf(ship), launch: launches.toSpliced(index, 1, salvo) });
  const card = document.querySelectorAll(".launch")[index];
  if (target || like || seek || !card) return card?.scrollIntoView({ block: "nearest" });
  find(".fold", card).setAttribute("open", "");
  find(".fold > summary", card).focus({ preventScroll: true });
  find(".fold", card).scrollIntoView({ block: "start" });
}

async function loadAims() {
  const [ship, missile] = [shipBeingOrdered(), state.aiming?.missile];
  if (!ship || !missile) return;
  const aims = await submit("/aim", { side: ship.side, order: orderOf(ship), missile });
  if (state.aiming?.missile === missile && ship === shipBeingOrdered())
    update({ aiming: { missile, aims } });
}

function showAims() {
  const [ship, { aiming }] = [shipBeingOrdered(), state];
  const enemies = ship && aiming ? enemiesOf(ship.side, ship.name) : [];
  const rings = enemies.map(({ name, xy }) => ({
    kind: "ring",
    at: xy,
    ship: name,
    style: "target",
  }));
  map.overlay("aim", [...rings, ...(aiming?.aims ?? []).flatMap((aim) => aim.shapes)]);
  document.querySelector(".targets")?.scrollIntoView({ block: "nearest" });
}

export const launchEffects = [
  effect(() => [state.aiming?.missile, state.view], loadAims),
  effect(() => [state.aiming], showAims),
];

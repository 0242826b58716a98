// The part of a ship's order that launches missiles: its magazine, the targets, and each salvo.
import { same } from "../store.js";
import { faultList, form, withValue } from "../ui/form.js";
import { find, scrollToShow, wrapEach } from "../ui/parts.js";
import { button, h, inline, note, quietButton, spread, tight } from "../ui/tags.js";
import { map } from "./battle-map.js";
import { orderOf, saveOrder } from "./drafts.js";
import { glyph, meter, smallFold } from "./parts.js";
import { submit } from "./seat.js";
import { enemiesOf, previewOf, shipBeingOrdered } from "./ships.js";
import { state, update, watch } from "./store.js";
import { suggester } from "./suggest.js";

// A missile cannot be aimed at these, but it can be sent to search there.
const SEARCHED = ["bogey", "landmark"];

/** @type {(ship: Ship) => Values[]} */
const launchesOf = (ship) => [orderOf(ship).launch ?? []].flat();
/** @param {Values} launch What was typed for its count may not be a number. */
const countOf = ({ count = 1 }) => (typeof count === "number" ? count : 0);

/** @type {(field: Field, missile: string) => boolean} */
const canSearch = ({ fields }, missile) =>
  fields.some(({ key, only_for }) => key === "toward" && (only_for?.includes(missile) ?? true));

/** @type {(field: Field, missile: string) => string[]} Those it can be guided straight at. */
function bogeyTargets(field, missile) {
  const options = new Map(field.fields.find(({ key }) => key === "target")?.options);
  const names = state.view.bogeys.map(({ name }) => name);
  return canSearch(field, missile) ? [] : names.filter((name) => options.has(name));
}

/** @type {(ship: Ship, orderForm: Api.OrderForm, field: Field, editor: {save: (order: Values) => void, point: Point, faults: Fault[]}) => Tag} */
export function launchPart(ship, orderForm, field, { save, point, faults }) {
  const [order, launches, preview] = [orderOf(ship), launchesOf(ship), previewOf(ship)];
  const saveLaunches = (/** @type {Values[]} */ all) => save(withValue(order, field, all));
  // A preview from before a salvo was removed would put its figures on the wrong cards.
  const flights = preview && preview.launches.length <= launches.length ? preview.launches : [];
  const salvoes = launches.map((launch, index) => {
    const remove = quietButton("Remove", () => saveLaunches(launches.toSpliced(index, 1)));
    const onChange = (/** @type {Values} */ changed) => saveLaunches(launches.with(index, changed));
    const path = ["launch", index];
    const { words = [], notes = [], meters = [] } = flights[index] ?? {};
    const odds = smallFold("Exact odds, if every missile arrives", wrapEach("p.dim", notes));
    return h(
      ".card.stack.launch",
      inline(h("h3.grow", `Salvo ${index + 1}`), remove),
      tight(wrapEach("p.forecast", words), notes.length > 0 && odds, meters.map(meter)),
      form(field.fields, launch, { onChange, point, faults, path, more: "Guidance and timing" }),
    );
  });
  const tiles = orderForm.magazine.map((design) => missileTile(ship, field, design));
  return h(
    ".stack.part",
    { "data-path": '["launch"]' },
    spread(h("h3", "Launch"), !launches.length && note("Choose a missile, then click a target.")),
    h(".magazine", tiles),
    state.aiming && targets(ship, field, state.aiming),
    suggester(ship, orderForm.fields),
    wrapEach("p.advice.forecast.small", preview?.advice.launch ?? []),
    faultList(faults.filter(({ path }) => path.length < 2)),
    salvoes,
    tight(preview?.meters.filter(({ key }) => key === "launch").map(meter)),
  );
}

/** @type {(ship: Ship, field: Field, design: Api.CarriedDesign) => Tag} */
function missileTile(ship, field, { name, count, words }) {
  const fired = launchesOf(ship).filter(({ missile }) => missile === name);
  const left = fired.reduce((sum, each) => sum - countOf(each), count);
  const armed = state.aiming?.missile === name;
  const title = h("span.row.line", h("b.grow", name), h("span.mono", `×${Math.max(left, 0)}`));
  return button(
    ".tile",
    [title, h("span.dim.small", words)],
    ({ detail }) => void (armed ? map.cancel() : arm(ship, field, name, detail === 0)),
    { key: name, "aria-pressed": armed, "data-focus": `missile-${name}`, disabled: left <= 0 },
  );
}

/** @type {(ship: Ship, field: Field, aiming: NonNullable<typeof state.aiming>) => Tag} */
function targets(ship, field, { missile, aims }) {
  // Each shares the missile's `data-focus`, so that the focus goes back there.
  const focus = { "data-focus": `missile-${missile}` };
  /** @type {(key: string, label: Child, job: () => unknown, spec?: string) => Tag} */
  const choice = (key, label, job, spec = ".tile.target") =>
    button(spec, label, () => Promise.all([job(), map.cancel()]), { key, ...focus });
  const ships = enemiesOf(ship.side, ship.name).map(({ name, side, disabled, status }) => {
    const words = aims.find(({ target }) => target === name)?.words.join("\n") ?? "\u00a0";
    const tag = (disabled || status) && h("span.tag", disabled ? "disabled" : status);
    const title = h("span.row.line", glyph(side), h("b.grow", name), tag);
    return choice(name, [title, h("span.forecast.small", words)], () => fire(ship, missile, name));
  });
  const bogeys = bogeyTargets(field, missile);
  const searches = canSearch(field, missile) && [
    [...state.view.bogeys, ...state.view.landmarks].map(({ name, xy }) =>
      choice(name, `Search toward ${name}`, () => searchToward(ship, missile, xy)),
    ),
    choice("any", "Let it find its own target…", () => fire(ship, missile), ".quiet.small"),
  ];
  const any = ships.length + bogeys.length > 0;
  return h(
    ".stack.tight.targets",
    h("p.small", any ? "Now click a target, here or on the map." : "No enemy ship is identified."),
    ships,
    bogeys.map((name) => choice(name, name, () => fire(ship, missile, name))),
    searches,
  );
}

/** @type {(ship: Ship, field: Field, missile: string, byKeyboard: boolean) => Promise<void>} */
async function arm(ship, field, missile, byKeyboard) {
  const bogeys = bogeyTargets(field, missile);
  /** @param {Piece} piece */
  const isTarget = ({ kind, side, name }) =>
    kind === "ship" ? side !== ship.side : bogeys.includes(name);
  const searched = canSearch(field, missile) ? SEARCHED : [];
  const picked = map.pick(`${missile}: click a target`, {
    accept: ({ piece }) => piece && (isTarget(piece) || searched.includes(piece.kind)),
  });
  update({ aiming: { missile, aims: [] } });
  if (byKeyboard) find(".targets").querySelector("button")?.focus();
  const { piece } = (await picked) ?? {};
  if (state.aiming?.missile !== missile) return;
  update({ aiming: null });
  if (piece && isTarget(piece)) fire(ship, missile, piece.name);
  else if (piece) await searchToward(ship, missile, piece.xy);
}

/** @type {(ship: Ship, missile: string, xy: XY) => Promise<void>} */
const searchToward = async (ship, missile, xy) =>
  fire(ship, missile, undefined, (await map.measure(xy)).place);

/** @type {(ship: Ship, missile: string, target?: string, toward?: unknown) => void} */
function fire(ship, missile, target, toward) {
  const launches = launchesOf(ship);
  const like = launches
    .filter((each) => each.missile === missile)
    .findLast((each) => (target ? each.target === target : toward && same(each.toward, toward)));
  const index = like ? launches.indexOf(like) : launches.length;
  // A search looks for the classes on file until it is told otherwise. With none, it takes
  // any ship if that endangers no friend or neutral, and otherwise the form asks.
  const seek = toward && ship.sheet.profiles?.length ? ship.sheet.profiles : undefined;
  const { ships, neutral } = state.view;
  const foes = enemiesOf(ship.side, ship.name).filter(({ side }) => !neutral.includes(side));
  const any = (toward && !seek && foes.length === ships.length - 1) || undefined;
  const fresh = { missile, target, toward, seek, any };
  const salvo = like ? { ...like, count: countOf(like) + 1 } : fresh;
  saveOrder(ship, { ...orderOf(ship), launch: launches.toSpliced(index, 1, salvo) });
  const card = document.querySelectorAll(".launch")[index];
  if (target || like || seek || any || !card) return card?.scrollIntoView({ block: "nearest" });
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
  const ring = { kind: "ring", style: "target" };
  const rings = enemies.map(({ name, xy }) => ({ ...ring, at: xy, ship: name }));
  map.overlay("aim", [...rings, ...(aiming?.aims ?? []).flatMap((aim) => aim.shapes)]);
  scrollToShow(".targets", "nearest");
}

watch(() => [state.aiming?.missile, state.view], loadAims);
watch(() => [state.aiming], showAims);

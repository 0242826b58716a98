// The pane of ships: the fleets, and the sheet of the one that is chosen.
import { get } from "../api.js";
import { dialog } from "../ui/dialogs.js";
import { button, once, select } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { NO_FLEET, otherFleets } from "./fleets.js";
import { chooseShip, chosenShip, map, placeOf } from "./map.js";
import {
  draftForm,
  flag,
  glyph,
  named,
  ownFaults,
  removeButton,
  renameButton,
  replaced,
  sampleList,
  sides,
  smallButton,
} from "./parts.js";
import { change, look, review, state } from "./store.js";

/** @import {DraftReview, SampleList} from "#api" */
/** @import {Handler, Tag} from "../ui/patch.js" */
/** @import {Values} from "../ui/widgets.js" */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Values} wanted */
async function addShips(wanted) {
  await change(wanted);
  look({ ship: state.draft.ships.length - 1 });
  map.fit();
  // It names the next side that can be added.
  await review.settled();
}

/** @param {string} side */
async function offerSamples(side) {
  /** @type {SampleList} */
  const { ships } = await get(`/api/editor/samples/${state.draft.rules}`);
  dialog(
    `Add a ship to ${side}`,
    (fleet, update, close) => {
      /** @param {Values} wanted */
      async function add(wanted) {
        await addShips({ ...wanted, side });
        close();
        chooseShip(state.view.ship);
      }
      const addBlank = once(() => add({ do: "add ship" }));
      return [
        sampleList(ships, ({ name }) => add({ do: "add ship", like: name })),
        h(".row", button("", "A blank ship, to fill in from a book", addBlank)),
        otherFleets(fleet, update, (wanted) => add({ do: "take ships", ...wanted })),
      ];
    },
    { ...NO_FLEET },
  );
}

/** @type {(ships: string[], label: string) => Tag} */
function refitButton(ships, label) {
  const refit = once(() => change({ do: "refit", ships }));
  return h(".row.refit", button(".small", label, refit));
}

/** @type {(ship: Values, index: number) => Tag} */
function chip(ship, index) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!(event.key in STEPS) || event.altKey || event.ctrlKey || event.metaKey) return undefined;
    event.preventDefault();
    look({ ship: index });
    const key = event.shiftKey ? "velocity" : "at";
    return change({ do: "move", ship: ship.name, key, by: STEPS[event.key] });
  }
  const label = [h("span", ship.name), flag("ships", index)];
  return button(".small.chip", label, () => chooseShip(index), {
    key: ship.name,
    "aria-pressed": ship === chosenShip(),
    "data-focus": `ship-${index}`,
    onkeydown: /** @type {Handler} */ (/** @type {unknown} */ (onkeydown)),
  });
}

/** @param {string} side */
function fleet(side) {
  const add = once(() => offerSamples(side));
  return h(
    ".stack.tight",
    { key: side },
    h(
      ".row.line",
      glyph(side),
      h("b.grow", side),
      renameButton("side", side),
      button(".small", "+ Ship", add, { "aria-label": `Add a ship to ${side}` }),
    ),
    h(
      ".row",
      state.draft.ships.map((ship, index) => ship.side === side && chip(ship, index)),
    ),
  );
}

/** @type {(review: DraftReview, ship: Values) => Tag} */
function sheet({ fields, next_side, worn }, ship) {
  const { name, side } = ship;
  const { ships } = state.draft;
  const choices = named(sides());
  if (next_side && !sides().includes(next_side))
    choices.push([next_side, `${next_side} (a new side)`]);
  const own = fields.ship.filter(
    ({ key, kind, options }) =>
      key !== "name" && key !== "side" && (kind !== "counts" || options.length),
  );
  return h(
    ".stack.part",
    { key: name },
    h(
      ".row.line",
      h("h2.grow", name),
      renameButton("ship", name),
      smallButton("Copy", name, () =>
        addShips({ do: "add ship", like: name, sample: false, side }),
      ),
      removeButton("ship", name),
    ),
    worn.includes(name) && refitButton([name], "Repair and rearm"),
    h(
      "p.dim.small.roomy",
      "Drag the ship, or the ring at the tip of its arrow. With its name in focus above, ",
      h("kbd", "←↑↓→"),
      " move it, and with ",
      h("kbd", "Shift"),
      " they change its velocity.",
    ),
    h(
      "label.field.small",
      "Side",
      select(choices, side, (side) => change({ do: "transfer", ship: name, side })),
    ),
    draftForm(own, ship, {
      path: ["ships", ships.indexOf(ship)],
      keys: (changed) => ({ ships: replaced(ships, ship, changed) }),
      point: map.pointer((field) => (field.kind === "offset" ? placeOf(name) : undefined)),
    }),
  );
}

/** @param {DraftReview} reviewed */
export function shipsPane(reviewed) {
  const { next_side, worn } = reviewed;
  const ship = chosenShip();
  const first = ["Add the first ship", "Add an opposing side"][sides().length];
  const addSide = once(() => next_side && offerSamples(next_side));
  return h(
    ".stack",
    sides().map(fleet),
    next_side && h(".row", button(first ? ".primary" : ".quiet.small", first ?? "+ Side", addSide)),
    worn.length > 1 && refitButton(worn, "Repair and rearm every ship"),
    ownFaults("ships"),
    ship && sheet(reviewed, ship),
  );
}

// The pane of ships: the fleets, and the sheet of the one that is chosen.
import { WAYS } from "../map-tools.js";
import { dialog } from "../ui/dialogs.js";
import { named, select } from "../ui/parts.js";
import { button, h, inline, row, smallButton, stack, tight } from "../ui/tags.js";
import { renameButton, sampleList, titleRow } from "./boxes.js";
import { chooseShip, chosenShip, map, pointer } from "./map.js";
import { NO_FLEET, otherFleets } from "./opening.js";
import { draftForm, flag, glyph, ownFaults, sides } from "./parts.js";
import { change, fetchSamples, look, review, state } from "./store.js";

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
  const { ships } = await fetchSamples();
  /** @type {BoxView<typeof NO_FLEET>} */
  function view(fleet, update, close) {
    /** @param {Values} wanted */
    async function add(wanted) {
      await addShips({ ...wanted, side });
      close();
      chooseShip(state.view.ship);
    }
    return [
      sampleList(ships, ({ name }) => add({ do: "add ship", like: name })),
      row(button("", "A blank ship, to fill in from a book", () => add({ do: "add ship" }))),
      otherFleets(fleet, update, (wanted) => add({ do: "take ships", ...wanted })),
    ];
  }
  dialog(`Add a ship to ${side}`, view, { ...NO_FLEET });
}

/** @type {(ships: string[], label: string) => Tag} */
function refitButton(ships, label) {
  const refit = () => change({ do: "refit", ships });
  return h(".row.refit", smallButton(label, refit));
}

/** @type {(ship: Values, index: number) => Tag} */
const chip = (ship, index) =>
  button(".small.chip", [h("span", ship.name), flag("ships", index)], () => chooseShip(index), {
    key: ship.name,
    "aria-pressed": ship === chosenShip(),
    "data-focus": `ship-${index}`,
    onkeydown(event) {
      if (!(event.key in WAYS) || event.altKey || event.ctrlKey || event.metaKey) return undefined;
      event.preventDefault();
      look({ ship: index });
      const key = event.shiftKey ? "velocity" : "at";
      return change({ do: "move", ship: ship.name, key, by: WAYS[event.key] });
    },
  });

/** @param {string} side */
function fleet(side) {
  const label = { "aria-label": `Add a ship to ${side}` };
  const add = smallButton("+ Ship", () => offerSamples(side), label);
  const title = inline(glyph(side), h("b.grow", side), renameButton("side", side), add);
  const chips = state.draft.ships.map((ship, index) => ship.side === side && chip(ship, index));
  return tight({ key: side }, title, row(chips));
}

/** @type {(review: Api.DraftReview, ship: Values) => Tag} */
function sheet({ fields, next_side, worn }, ship) {
  const { name, side } = ship;
  const offered = [...new Set([...sides(), next_side || side])];
  const choices = named(offered, (it) => (sides().includes(it) ? it : `${it} (a new side)`));
  const transfer = select(choices, side, (side) => change({ do: "transfer", ship: name, side }));
  const copy = () => addShips({ do: "add ship", like: name, sample: false, side });
  const others = fields.ship.filter(({ key }) => key !== "name" && key !== "side");
  const own = others.filter(({ kind, options }) => kind !== "counts" || options.length);
  return h(
    ".stack.part",
    { key: name },
    titleRow("h2", "ship", name, copy),
    worn.includes(name) && refitButton([name], "Repair and rearm"),
    h(
      "p.dim.small.roomy",
      "Drag the ship, or the ring at the tip of its arrow. With its name in focus above, ",
      h("kbd", "←↑↓→"),
      " move it, and with ",
      h("kbd", "Shift"),
      " they change its velocity.",
    ),
    h("label.field.small", "Side", transfer),
    draftForm(own, ["ships", state.draft.ships.indexOf(ship)], pointer(name)),
  );
}

/** @param {Api.DraftReview} reviewed */
export function shipsPane(reviewed) {
  const { next_side, worn } = reviewed;
  const ship = chosenShip();
  const first = ["Add the first ship", "Add an opposing side"][sides().length];
  const addSide = () => next_side && offerSamples(next_side);
  return stack(
    sides().map(fleet),
    next_side && row(button(first ? ".primary" : ".quiet.small", first ?? "+ Side", addSide)),
    worn.length > 1 && refitButton(worn, "Repair and rearm every ship"),
    ownFaults("ships"),
    ship && sheet(reviewed, ship),
  );
}

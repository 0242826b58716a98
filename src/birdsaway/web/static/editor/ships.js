// The pane of ships: the fleets, and the sheet of the one that is chosen.
import { get, once } from "../api.js";
import { dialog, el } from "../dom.js";
import { buildForm } from "../form.js";
import { chooseShip, map } from "./map.js";
import { flag, glyph, removeButton, renameButton, sampleList } from "./parts.js";
import { change, edited, state } from "./store.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function addShip(wanted) {
  const before = () => {
    state.view.ship = state.draft.ships.length - 1;
  };
  return change({ do: "add ship", ...wanted }, { before }).then(() => map.fit());
}

async function offerSamples(side) {
  const { ships } = await get(`/api/editor/samples/${state.draft.rules}`);
  const choose = async ({ name }) => {
    await addShip({ like: name, side });
    box.close();
    chooseShip(state.view.ship);
  };
  const box = dialog(`Add a ship to ${side}`, sampleList(ships, choose));
}

function chip(ship, index) {
  function onkeydown(event) {
    if (!(event.key in STEPS) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const before = () => {
      state.view.ship = index;
    };
    change(
      {
        do: "move",
        ship: ship.name,
        key: event.shiftKey ? "velocity" : "at",
        by: STEPS[event.key],
      },
      { before },
    );
  }
  const attributes = {
    "aria-pressed": index === state.view.ship,
    "data-focus": `ship-${index}`,
    onclick: () => chooseShip(index),
    onkeydown,
  };
  return el("button.small.chip", attributes, el("span", ship.name), flag("ships", index));
}

function fleet({ name }) {
  return el(
    ".stack.tight",
    el(
      ".row.line",
      glyph(name),
      el("b.grow", name),
      renameButton("side", name),
      el(
        "button.small",
        { "aria-label": `Add a ship to ${name}`, onclick: once(() => offerSamples(name)) },
        "+ Ship",
      ),
    ),
    el(
      ".row",
      state.draft.ships.map((ship, index) => ship.side === name && chip(ship, index)),
    ),
  );
}

function sheet(ship, index) {
  const { fields, sides, next_side } = state.review;
  const names = [...sides.map((side) => side.name), next_side].filter(Boolean);
  const onchange = ({ target }) =>
    change({ do: "transfer", ship: ship.name, side: names[target.selectedIndex] });
  const option = (name) =>
    el(
      "option",
      { selected: name === ship.side },
      name === next_side ? `${name} (a new side)` : name,
    );
  const point = map.pointer((field) =>
    field.kind === "offset" ? state.review.ships[index].xy : undefined,
  );
  const own = fields.ship.filter(
    ({ key, kind, options }) =>
      key !== "name" && key !== "side" && (kind !== "counts" || options.length),
  );
  return el(
    ".stack.part",
    el(
      ".row.line",
      el("h2.grow", ship.name),
      renameButton("ship", ship.name),
      el(
        "button.quiet.small",
        {
          "aria-label": `Copy ${ship.name}`,
          onclick: once(() => addShip({ like: ship.name, sample: false, side: ship.side })),
        },
        "Copy",
      ),
      removeButton("ship", ship.name),
    ),
    el(
      "p.dim.small.roomy",
      "Drag the ship, or the ring at the tip of its arrow. With its name in focus above, ",
      el("kbd", "←↑↓→"),
      " move it, and with ",
      el("kbd", "Shift"),
      " they change its velocity.",
    ),
    el(
      "label.field.small",
      "Side",
      el("select", { "data-focus": "side", onchange }, names.map(option)),
    ),
    buildForm(own, ship, { onChange: () => edited(), point, path: ["ships", index] }),
  );
}

export function shipsPane() {
  const { ships } = state.draft;
  const { sides, next_side } = state.review;
  state.view.ship = Math.max(Math.min(state.view.ship, ships.length - 1), 0);
  const label = ["Add the first ship", "Add an opposing side"][sides.length] ?? "+ Side";
  const node = el(
    ".stack",
    sides.map(fleet),
    next_side &&
      el(
        ".row",
        el(
          sides.length < 2 ? "button.primary" : "button.quiet.small",
          { onclick: once(() => offerSamples(next_side)) },
          label,
        ),
      ),
    el("div", { "data-path": '["ships"]' }, el(".faults", { role: "alert" })),
    ships.length > 0 && sheet(ships[state.view.ship], state.view.ship),
  );
  return { node, shows: ([, index]) => index === undefined || index === state.view.ship };
}

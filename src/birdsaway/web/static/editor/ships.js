// The pane of ships: the fleets, and the sheet of the one that is chosen.
import { get, once } from "../api.js";
import { dialog, el, fill } from "../dom.js";
import { buildForm } from "../form.js";
import { otherFleets } from "./fleets.js";
import { chooseShip, map } from "./map.js";
import { flag, glyph, removeButton, renameButton, sampleList } from "./parts.js";
import { change, edited, state } from "./store.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function addShips(wanted) {
  const before = () => {
    state.view.ship = state.draft.ships.length - 1;
  };
  return change(wanted, { before }).then(() => map.fit());
}

async function offerSamples(side) {
  const { ships } = await get(`/api/editor/samples/${state.draft.rules}`);
  const add = async (wanted) => {
    await addShips({ ...wanted, side });
    box.close();
    chooseShip(state.view.ship);
  };
  const box = dialog(
    `Add a ship to ${side}`,
    sampleList(ships, ({ name }) => add({ do: "add ship", like: name })),
    el(
      ".row",
      el(
        "button",
        { onclick: once(() => add({ do: "add ship" })) },
        "A blank ship, to fill in from a book",
      ),
    ),
    otherFleets((wanted) => add({ do: "take ships", ...wanted })),
  );
}

/** It is shown only while one of the ships is damaged or short of stores. */
function refitButton(names, label) {
  const ships = names.filter((name) => state.review.worn.includes(name));
  const onclick = once(() => change({ do: "refit", ships }));
  return ships.length > 0 && el("button.small", { onclick }, label);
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

function sheet(ship, index, refit) {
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
  const { hidden } = ship;
  // A side that is wholly hidden goes last, which changes the colours.
  const onChange = () => edited({ anew: ship.hidden !== hidden });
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
          onclick: once(() =>
            addShips({ do: "add ship", like: ship.name, sample: false, side: ship.side }),
          ),
        },
        "Copy",
      ),
      removeButton("ship", ship.name),
    ),
    refit,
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
    buildForm(own, ship, { onChange, point, path: ["ships", index] }),
  );
}

export function shipsPane() {
  const { ships } = state.draft;
  const { sides, next_side } = state.review;
  state.view.ship = Math.max(Math.min(state.view.ship, ships.length - 1), 0);
  const label = ["Add the first ship", "Add an opposing side"][sides.length] ?? "+ Side";
  const everyone = el(".row.refit");
  const chosen = el(".row.refit");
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
    everyone,
    el("div", { "data-path": '["ships"]' }, el(".faults", { role: "alert" })),
    ships.length > 0 && sheet(ships[state.view.ship], state.view.ship, chosen),
  );
  function update() {
    const { worn } = state.review;
    fill(everyone, worn.length > 1 && refitButton(worn, "Repair and rearm every ship"));
    fill(chosen, refitButton([ships[state.view.ship]?.name], "Repair and rearm"));
  }
  return { node, update, shows: ([, index]) => index === undefined || index === state.view.ship };
}

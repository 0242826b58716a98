// The pane of missile designs.
import { get, once } from "../api.js";
import { dialog, el } from "../dom.js";
import { buildForm } from "../form.js";
import { liveSheet } from "../workshop/sheet.js";
import { flag, removeButton, renameButton, sampleList } from "./parts.js";
import { change, edited, look, state } from "./store.js";

function addDesign(name, design) {
  const before = Object.keys(state.draft.missiles);
  const choose = () => {
    state.view.design = Object.keys(state.draft.missiles).findIndex(
      (each) => !before.includes(each),
    );
  };
  return change({ do: "add design", name, design, numbered: true }, { before: choose });
}

async function offerSamples() {
  const { designs } = await get(`/api/editor/samples/${state.draft.rules}`);
  const box = dialog(
    "Add a design",
    sampleList(designs, ({ name, design }) => addDesign(name, design).then(() => box.close())),
  );
}

function card(name, design) {
  const sheet = liveSheet(design);
  const onChange = () => {
    sheet.update();
    edited();
  };
  const carriers = state.draft.ships
    .filter((ship) => Object.hasOwn(ship.magazine ?? {}, name))
    .map((ship) => `${ship.name} ×${ship.magazine[name]}`);
  return el(
    ".stack.part",
    el(
      ".row.line",
      el("h2.grow", name),
      renameButton("missile design", name),
      el(
        "button.quiet.small",
        { "aria-label": `Copy ${name}`, onclick: once(() => addDesign(name, design)) },
        "Copy",
      ),
      removeButton("missile design", name),
    ),
    el(
      "p.dim.small",
      carriers.length
        ? `Carried by ${carriers.join(", ")}.`
        : "No ship carries it yet. Fill a magazine under Ships.",
    ),
    buildForm(state.review.fields.design, design, { onChange, path: ["missiles", name] }),
    sheet.node,
  );
}

export function designsPane() {
  const designs = Object.entries(state.draft.missiles);
  state.view.design = Math.max(Math.min(state.view.design, designs.length - 1), 0);
  const chip = (name, index) =>
    el(
      "button.small.chip",
      {
        "aria-pressed": index === state.view.design,
        "data-focus": `design-${index}`,
        onclick: () => look({ design: index }),
      },
      el("span", name),
      flag("missiles", name),
    );
  const node = el(
    ".stack",
    el(
      ".row",
      Object.keys(state.draft.missiles).map(chip),
      el(
        designs.length ? "button.quiet.small" : "button.primary",
        { onclick: once(offerSamples) },
        "+ Design",
      ),
    ),
    el("div", { "data-path": '["missiles"]' }, el(".faults", { role: "alert" })),
    designs.length > 0 && card(...designs[state.view.design]),
  );
  return {
    node,
    shows: ([, name]) => name === undefined || name === designs[state.view.design]?.[0],
  };
}

// The pane of missile designs.
import { follow } from "../answers.js";
import { get } from "../api.js";
import { dialog } from "../ui/dialogs.js";
import { button, facts, once } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { partsTable, workOut } from "../workshop/sheet.js";
import {
  designChoices,
  draftForm,
  flag,
  ownFaults,
  removeButton,
  renameButton,
  smallButton,
} from "./parts.js";
import { change, inForms, look, state, store } from "./store.js";

/** @import {DraftReview, SampleList} from "#api" */
/** @import {Field, Values} from "../ui/widgets.js" */

const names = () => Object.keys(state.draft.missiles);

/** @type {() => string | undefined} */
const chosen = () => names()[state.view.design] ?? names().at(-1);
const chosenDesign = () => state.draft.missiles[chosen() ?? ""];

const sheet = follow(store, {
  subject: () => inForms() && state.view.tab === "Missiles" && chosen(),
  inputs: () => [chosenDesign(), state.draft.house_rules],
  ask: () => workOut(chosenDesign()),
});

/** @param {{name: string, design: Values}} model */
async function addDesign({ name, design }) {
  const before = names();
  await change({ do: "add design", name, design, numbered: true });
  look({ design: names().findIndex((each) => !before.includes(each)) });
}

async function offerSamples() {
  /** @type {SampleList} */
  const samples = await get(`/api/editor/samples/${state.draft.rules}`);
  dialog("Add a design", (_, __, close) =>
    designChoices(samples, (model) => addDesign(model).then(close)),
  );
}

/** @type {(fields: Field[], name: string) => import("../ui/patch.js").Tag} */
function card(fields, name) {
  const { missiles, ships } = state.draft;
  const carriers = ships
    .filter((ship) => Object.hasOwn(ship.magazine ?? {}, name))
    .map((ship) => `${ship.name} ×${ship.magazine[name]}`);
  return h(
    ".stack.part",
    { key: name },
    h(
      ".row.line",
      h("h2.grow", name),
      renameButton("missile design", name),
      smallButton("Copy", name, () => addDesign({ name, design: missiles[name] })),
      removeButton("missile design", name),
    ),
    h(
      "p.dim.small",
      carriers.length
        ? `Carried by ${carriers.join(", ")}.`
        : "No ship carries it yet. Fill a magazine under Ships.",
    ),
    draftForm(fields, missiles[name], {
      path: ["missiles", name],
      keys: (design) => ({ missiles: { ...missiles, [name]: design } }),
    }),
    sheet.value &&
      !sheet.faults.length &&
      h(".stack.design-sheet", partsTable(sheet.value), facts(sheet.value.lines)),
  );
}

/** @param {DraftReview} review */
export function designsPane({ fields }) {
  const name = chosen();
  const chips = names().map((each, design) =>
    button(".small.chip", [h("span", each), flag("missiles", each)], () => look({ design }), {
      key: each,
      "aria-pressed": each === name,
    }),
  );
  return h(
    ".stack",
    h(".row", chips, button(name ? ".quiet.small" : ".primary", "+ Design", once(offerSamples))),
    ownFaults("missiles"),
    name && card(fields.design, name),
  );
}

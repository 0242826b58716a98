// The pane of missile designs.
import { facts } from "../ui/parts.js";
import { button, h, note, row, stack } from "../ui/tags.js";
import { partsTable, workOut } from "../workshop/charts.js";
import { offerDesigns, titleRow } from "./boxes.js";
import { draftForm, flag, ownFaults } from "./parts.js";
import { change, fetchSamples, inForms, liveAnswer, look, state } from "./store.js";

const names = () => Object.keys(state.draft.missiles);

/** @type {() => string | undefined} */
const chosen = () => names()[state.view.design] ?? names().at(-1);
const chosenDesign = () => state.draft.missiles[chosen() ?? ""];

const sheet = liveAnswer({
  subject: () => inForms() && state.view.tab === "Missiles" && chosen(),
  inputs: () => [chosenDesign(), state.draft.house_rules],
  ask: () => workOut(chosenDesign()),
});

/** @param {{name: string, design?: Values}} model */
async function addDesign({ name, design }) {
  const before = names();
  await change({ do: "add design", name, design, numbered: true });
  look({ design: names().findIndex((each) => !before.includes(each)) });
}

/** @type {(fields: Field[], name: string) => Tag} */
function designCard(fields, name) {
  const { missiles, ships } = state.draft;
  const carriers = ships
    .filter((ship) => Object.hasOwn(ship.magazine ?? {}, name))
    .map((ship) => `${ship.name} ×${ship.magazine[name]}`);
  const unused = "No ship carries it yet. Fill a magazine under Ships.";
  const figures = !sheet.faults.length && sheet.value;
  return h(
    ".stack.part",
    { key: name },
    titleRow("h2", "missile design", name, () => addDesign({ name, design: missiles[name] })),
    note(carriers.length ? `Carried by ${carriers.join(", ")}.` : unused),
    draftForm(fields, ["missiles", name]),
    figures && h(".stack.design-sheet", partsTable(figures), facts(figures.lines)),
  );
}

/** @param {Api.DraftReview} review */
export function designsPane({ fields }) {
  const name = chosen();
  const chips = names().map((each, design) =>
    button(".small.chip", [h("span", each), flag("missiles", each)], () => look({ design }), {
      key: each,
      "aria-pressed": each === name,
    }),
  );
  const offer = async () => offerDesigns("Add a design", await fetchSamples(), addDesign);
  const add = button(name ? ".quiet.small" : ".primary", "+ Design", offer);
  return stack(row(chips, add), ownFaults("missiles"), name && designCard(fields.design, name));
}

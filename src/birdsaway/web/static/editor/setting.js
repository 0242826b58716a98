// The fold of what few battles need: landmarks, allies and neutrals, and companion play.
import { faultList } from "../ui/form.js";
import { button, once, select } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { map } from "./map.js";
import {
  draftForm,
  faultsUnder,
  glyph,
  removeButton,
  renameButton,
  replaced,
  sides,
} from "./parts.js";
import { change, state } from "./store.js";

/** @import {DraftReview} from "#api" */
/** @import {Field, Values} from "../ui/widgets.js" */

/** @type {(fields: Field[], landmark: Values, index: number) => import("../ui/patch.js").Tag} */
const landmarkCard = (fields, landmark, index) =>
  h(
    ".card.stack.tight.landmark",
    { key: landmark.name },
    h(
      ".row.line",
      h("b.grow", landmark.name),
      renameButton("landmark", landmark.name),
      removeButton("landmark", landmark.name),
    ),
    draftForm(fields, landmark, {
      path: ["landmarks", index],
      keys: (changed) => ({ landmarks: replaced(state.draft.landmarks, landmark, changed) }),
      point: map.pointer(),
    }),
  );

/** @param {string} side */
function stance(side) {
  const { allies, neutral } = state.draft;
  const ally = allies.find((group) => group.includes(side))?.find((name) => name !== side);
  /** @type {[string | boolean, string][]} Each is an ally, or else whether the side is neutral. */
  const choices = [
    [false, "Fights on its own"],
    [true, "Neutral"],
  ];
  for (const name of sides()) if (name !== side) choices.push([name, `Allied with ${name}`]);
  /** @param {string | boolean} wanted */
  const align = (wanted) =>
    change({ do: "align", side, [typeof wanted === "string" ? "ally" : "neutral"]: wanted });
  return h(
    "label.row.line.small",
    { key: side },
    glyph(side),
    h("span.grow", side),
    select(choices, ally ?? neutral.includes(side), align, { "aria-label": `Stance of ${side}` }),
  );
}

/** @param {DraftReview} review */
export function settingFold({ fields }) {
  const { draft } = state;
  const { landmarks, allies, neutral } = draft;
  const addLandmark = once(() => change({ do: "add landmark" }).then(() => map.fit()));
  const isSet = fields.setting.some(({ key }) => /** @type {Values} */ (draft)[key]);
  return h(
    "details.part",
    { open: isSet || landmarks.length + allies.length + neutral.length > 0 },
    h("summary.small", "Landmarks, allies and companion play"),
    h(
      ".stack",
      h(
        ".row.line",
        h("b.small.grow", "Landmarks"),
        button(".small", "Add", addLandmark, { "aria-label": "Add a landmark" }),
      ),
      landmarks.length
        ? landmarks.map((landmark, index) => landmarkCard(fields.landmark, landmark, index))
        : h("p.dim.small", "A planet, a station or a jump point, to drag about the map."),
      sides().length > 1 && [h("b.small", "Allies and neutrals"), sides().map(stance)],
      faultList([...faultsUnder("allies"), ...faultsUnder("neutral")]),
      draftForm(fields.setting, draft),
    ),
  );
}

// The pane of what belongs to the whole battle: its briefing, captains, victory and setting.
import { faultList } from "../ui/form.js";
import { named, select } from "../ui/parts.js";
import { h, inline, note, smallButton, stack } from "../ui/tags.js";
import { titleRow } from "./boxes.js";
import { map, pointer } from "./map.js";
import { draftForm, faultsUnder, glyph, ownFaults, sides, valueAt, whoCommands } from "./parts.js";
import { change, edit, state } from "./store.js";

/** @param {Api.DraftReview} review */
export function battlePane(review) {
  const { fields } = review;
  /** @type {Handler} */
  const oninput = ({ target }) =>
    edit({ ...state.draft, briefing: target.value || null }, { run: "briefing" });
  const briefing = h(
    ".field",
    h("label.caption", { for: "briefing" }, "Briefing"),
    h("textarea", { id: "briefing", rows: 5, value: state.draft.briefing, oninput }),
    h("p.hint", "Every side reads this."),
    faultList(faultsUnder("briefing")),
  );
  const rest = state.draft.ships.length > 0 && [
    whoCommands(draftForm(fields.captains, ["captains"])),
    h(".part", draftForm(fields.victory, [], pointer())),
    settingFold(review),
  ];
  return h(".stack.battle", draftForm(fields.outline, []), briefing, rest, ownFaults());
}

/** @param {string} side */
function stance(side) {
  const { allies, neutral } = state.draft;
  const ally = allies.find((group) => group.includes(side))?.find((name) => name !== side);
  // Each is an ally, or else whether the side is neutral.
  const choices = named([false, true, ...sides().filter((name) => name !== side)], (it) =>
    it === true ? "Neutral" : it === false ? "Fights on its own" : `Allied with ${it}`,
  );
  /** @param {string | boolean} wanted */
  const align = (wanted) =>
    change({ do: "align", side, [typeof wanted === "string" ? "ally" : "neutral"]: wanted });
  const label = { "aria-label": `Stance of ${side}` };
  const list = select(choices, ally ?? neutral.includes(side), align, label);
  return h("label.row.line.small", { key: side }, glyph(side), h("span.grow", side), list);
}

/** @param {Api.DraftReview} review Fold away what few battles need. */
function settingFold({ fields }) {
  const { landmarks, allies, neutral } = state.draft;
  const addLandmark = () => change({ do: "add landmark" }).then(() => map.fit());
  const add = smallButton("Add", addLandmark, { "aria-label": "Add a landmark" });
  const cards = landmarks.map(({ name }, index) => {
    const boxes = draftForm(fields.landmark, ["landmarks", index], pointer());
    return h(".card.stack.tight.landmark", { key: name }, titleRow("b", "landmark", name), boxes);
  });
  const isSet = fields.setting.some(({ key }) => valueAt(state.draft, [key]));
  const open = isSet || landmarks.length + allies.length + neutral.length > 0;
  const body = stack(
    inline(h("b.small.grow", "Landmarks"), add),
    cards.length ? cards : note("A planet, a station or a jump point, to drag about the map."),
    sides().length > 1 && [h("b.small", "Allies and neutrals"), sides().map(stance)],
    faultList([...faultsUnder("allies"), ...faultsUnder("neutral")]),
    draftForm(fields.setting, []),
  );
  const summary = h("summary.small", "Landmarks, allies and companion play");
  return h("details.part", { open }, summary, body);
}

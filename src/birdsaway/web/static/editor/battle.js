// The pane of what belongs to the whole battle: its briefing, captains and victory conditions.
import { faultList } from "../ui/form.js";
import { h } from "../ui/patch.js";
import { map } from "./map.js";
import { draftForm, faultsUnder, ownFaults } from "./parts.js";
import { settingFold } from "./setting.js";
import { edit, state } from "./store.js";

/** @param {import("#api").DraftReview} review */
export function battlePane(review) {
  const { draft } = state;
  const { fields } = review;
  /** @type {import("../ui/patch.js").Handler} */
  const oninput = ({ target }) =>
    edit({ ...state.draft, briefing: target.value || null }, { run: "briefing" });
  return h(
    ".stack.battle",
    draftForm(fields.outline, draft),
    h(
      ".field",
      h("label.caption", { for: "briefing" }, "Briefing"),
      h("textarea", { id: "briefing", rows: 5, value: draft.briefing, oninput }),
      h("p.hint", "Every side reads this."),
      faultList(faultsUnder("briefing")),
    ),
    draft.ships.length > 0 && [
      h(
        ".stack.part.captains",
        h("b.small", "Who commands"),
        draftForm(fields.captains, draft.captains, {
          path: ["captains"],
          keys: (captains) => ({ captains }),
        }),
      ),
      h(".part", draftForm(fields.victory, draft, { point: map.pointer() })),
      settingFold(review),
    ],
    ownFaults(),
  );
}

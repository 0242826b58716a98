// The pane of what belongs to the whole battle: its briefing, captains and victory conditions.
import { el } from "../dom.js";
import { buildForm } from "../form.js";
import { map } from "./map.js";
import { settingFold } from "./setting.js";
import { edited, state } from "./store.js";

export function battlePane() {
  const { draft } = state;
  const { fields } = state.review;
  const onChange = () => edited();
  let run = {};
  const brief = ({ target }) => {
    draft.briefing = target.value;
    edited({ run });
  };
  const endRun = () => {
    run = {};
  };
  // A form deletes a list that it has emptied.
  const onVictory = () => {
    draft.victory ??= [];
    edited();
  };
  const node = el(
    ".stack.battle",
    buildForm(fields.outline, draft, { onChange }),
    el(
      ".field",
      { "data-path": '["briefing"]' },
      el("label.caption", { for: "briefing" }, "Briefing"),
      el("textarea", { id: "briefing", rows: 5, oninput: brief, onblur: endRun }, draft.briefing),
      el("p.hint", "Every side reads this."),
      el(".faults", { role: "alert" }),
    ),
    draft.ships.length > 0 && [
      el(
        ".stack.part.captains",
        el("b.small", "Who commands"),
        buildForm(fields.captains, draft.captains, { onChange, path: ["captains"] }),
      ),
      el(".part", buildForm(fields.victory, draft, { onChange: onVictory, point: map.pointer() })),
      settingFold(),
    ],
  );
  return { node, shows: () => true };
}

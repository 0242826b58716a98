// The draft's file as text: for its comments, and for faults that no form could show.
import { button, once } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { faultRows, fileButton, sourceBox } from "../upload.js";
import { downloadDraft, state, store, takeHouseRules } from "./store.js";

export function textPane() {
  const { file, saved } = state;
  const namesFile = saved.faults.some(({ path }) => path.join() === "house_rules");
  return h(
    "main.page",
    { id: "source" },
    h(
      ".stack.mending",
      h(
        "p.dim.small",
        "This is the draft's own file, saved as you type. Click a fault to go to its line.",
      ),
      sourceBox(`${file.name}.toml`, file.toml, store.type),
      namesFile &&
        h(
          ".row",
          h("p", "Its house rules are in a file of their own."),
          fileButton(".primary", "Choose the house-rules file", takeHouseRules),
        ),
      faultRows(namesFile ? [] : saved.faults),
      h(
        ".row",
        button(".primary", "Go on to the forms", () => store.showAsText(false), {
          disabled: !saved.draft,
        }),
        button("", "Download", once(downloadDraft)),
      ),
    ),
  );
}

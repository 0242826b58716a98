// The draft's file as text: for its comments, and for faults that no form could show.
import { once } from "../api.js";
import { download, el, fill } from "../dom.js";
import { faultRows, fileButton, sourceBox } from "../upload.js";
import { showForms, state, takeHouseRules, typeText } from "./store.js";

/** @returns {{node: HTMLElement, update: () => void}} */
export function textPane() {
  const source = sourceBox(`${state.name}.toml`, state.toml, typeText);
  const found = el(".stack.tight.found", { role: "alert" });
  const onward = el("button.primary", { onclick: once(showForms) }, "Go on to the forms");
  const naming = el(
    ".row",
    el("p", "Its house rules are in a file of their own."),
    fileButton("button.primary", "Choose the house-rules file", takeHouseRules),
  );
  function update() {
    const { draft, faults } = state.reading;
    const namesFile = faults.some(({ path }) => path.join() === "house_rules");
    naming.hidden = !namesFile;
    onward.disabled = !draft;
    fill(found, namesFile ? [] : faultRows(faults, source));
  }
  const node = el(
    ".stack",
    el(
      "p.dim.small",
      "This is the draft's own file, saved as you type. Click a fault to go to its line.",
    ),
    source,
    naming,
    found,
    el(
      ".row",
      onward,
      el("button", { onclick: () => download(`${state.name}.toml`, source.value) }, "Download"),
    ),
  );
  return { node, update };
}

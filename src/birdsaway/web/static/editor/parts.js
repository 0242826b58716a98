// Small things that the editor's panes share.
import { once, Refused } from "../api.js";
import { dialog, el, picture } from "../dom.js";
import { showFaults } from "../form.js";
import { change, state } from "./store.js";

/** A field of the page's own, like those that the server describes. */
export const ownField = (key, label, kind, more) => ({
  key,
  label,
  kind,
  options: [],
  clears: [],
  ...more,
});

export function glyph(side) {
  const found = state.review.sides.find((each) => each.name === side);
  return found && el("span.glyph", picture(found.icon));
}

export const faultsUnder = (...path) =>
  state.review.faults.filter((fault) => path.every((step, index) => fault.path[index] === step));

/** A mark that shows while there are faults under a path. `markFlags` keeps it true. */
export const flag = (...path) =>
  el(
    "span.flag",
    { "data-flag": JSON.stringify(path), role: "img", "aria-label": "has faults", hidden: true },
    "!",
  );

export function markFlags(root) {
  for (const node of root.querySelectorAll("[data-flag]"))
    node.hidden = !faultsUnder(...JSON.parse(node.dataset.flag)).length;
}

/** A box that asks for a name, and stays open while `use(name)` is refused. */
export function askName(title, start, verb, use, ...more) {
  const input = el("input", { type: "text", value: start, autocomplete: "off", autofocus: true });
  const onsubmit = once(async () => {
    try {
      await use(input.value);
      box.close();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      showFaults(box, error.faults);
    }
  });
  const go = el("button.primary", verb);
  go.type = "submit";
  const box = dialog(
    title,
    el(
      "form.stack",
      { onsubmit },
      more,
      el("label.field", "Name", input),
      el(".faults", { role: "alert" }),
      el(".row", go),
    ),
  );
  input.select();
}

export function renameButton(kind, name) {
  const onclick = () =>
    askName(`Rename ${name}`, name, "Rename", (to) => change({ do: "rename", kind, name, to }));
  return el("button.quiet.small", { "aria-label": `Rename ${name}`, onclick }, "Rename");
}

export function removeButton(kind, name) {
  const onclick = once(() => change({ do: "remove", kind, name }, { words: `${name} is gone.` }));
  return el("button.quiet.small", { "aria-label": `Remove ${name}`, onclick }, "Remove");
}

/** A list of samples to choose from. Each has a `name` and `words`. */
export function sampleList(samples, choose) {
  const button = (sample) =>
    el(
      "button.pick",
      { "data-sample": sample.name, onclick: once(() => choose(sample)) },
      el("b", sample.name),
      el("span.dim.small", sample.words),
    );
  return [
    el(".picks", samples.map(button)),
    el(
      "p.dim.small",
      "These samples are our own, not published designs. Every figure can be changed.",
    ),
  ];
}

// What the workshop's panes share: their remembered settings, and a form beside its answer.
import { latest } from "../api.js";
import { el, fill } from "../dom.js";
import { state } from "../editor/store.js";
import { blank, buildForm, showFaults } from "../form.js";
import { remember } from "../storage.js";
import { attempt } from "./sheet.js";

export const saveSettings = () => remember("workshop", state.settings);

/** A form's remembered values, less those that this scenario does not offer. */
export function settings(name, fields) {
  const offered = ([key, value]) =>
    fields.some(
      (field) =>
        field.key === key &&
        (field.kind !== "one" || field.options.some(([each]) => each === value)),
    );
  state.settings[name] = {
    ...blank(fields),
    ...Object.fromEntries(Object.entries(state.settings[name] ?? {}).filter(offered)),
  };
  return state.settings[name];
}

export const beside = (words, form, answer) =>
  el(".bench", el(".card.stack.asking", el("p.dim.small", words), form), answer);

export const notice = (...words) =>
  el(
    ".card.stack.notice",
    words.map((line) => el("p", line)),
    el(".row", el("a.button", { href: "/editor" }, "Go to the editor")),
  );

/** A form whose answer, drawn by `show`, follows every change. `body` makes the request from its values. */
export function livePane(name, words, body, show) {
  const fields = state.questions.fields[name];
  const values = settings(name, fields);
  const result = el(".stack.loose.answer");
  const update = latest(async () => {
    saveSettings();
    const { answer, faults } = await attempt(`/api/workshop/${name}`, body(values));
    showFaults(form, faults);
    fill(result, answer && show(answer));
  });
  const form = buildForm(fields, values, { onChange: update });
  update();
  return beside(words, form, result);
}

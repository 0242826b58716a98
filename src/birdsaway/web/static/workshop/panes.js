// What the workshop's panes share: the forms on offer, their remembered values, and their layout.
import { aboutDraft, state, update } from "../editor/store.js";
import { blank, form } from "../ui/form.js";
import { h, note } from "../ui/tags.js";

/** @type {Record<string, string>} Each tab, and the form that it needs from the server. */
export const FORMS = {
  Designer: "",
  Programming: "advice",
  Odds: "odds",
  Simulate: "simulate",
  Plan: "plan",
};

export const questions = aboutDraft("/api/workshop/questions");

/** A form is missing while the draft has faults, and empty in a game that has no use for it. */
export const offeredTabs = () =>
  Object.keys(FORMS).filter((tab) => questions.value?.fields[FORMS[tab]]?.length !== 0);

export const openTab = () => offeredTabs().find((tab) => tab === state.settings.tab) ?? "Designer";

/** @param {string} name Say whether that form is on the screen. */
export const isShown = (name) => FORMS[openTab()] === name && fieldsOf(name).length > 0;

/** @param {string} name */
export const fieldsOf = (name) => questions.value?.fields[name] ?? [];

/** @type {(key: string, value: unknown) => void} */
export const keep = (key, value) => update({ settings: { ...state.settings, [key]: value } });

/** @type {(name: string) => Values} Give a form's values, less those that this draft does not offer. */
export function valuesOf(name) {
  const fields = fieldsOf(name);
  const offered = Object.entries(state.settings[name] ?? {}).filter(([key, value]) => {
    const field = fields.find((each) => each.key === key);
    return field && (field.kind !== "one" || new Map(field.options).has(value));
  });
  return { ...blank(fields), ...Object.fromEntries(offered) };
}

/** @type {(name: string, faults: Fault[]) => Tag} */
export const questionForm = (name, faults) =>
  form(fieldsOf(name), valuesOf(name), { onChange: (values) => keep(name, values), faults });

/** @type {(words: string, asking: Child, answer: Child, stale?: boolean) => Tag} */
export const beside = (words, asking, answer, stale) =>
  h(
    ".bench",
    h(".card.stack.asking", note(words), asking),
    h(".stack.loose.answer", { class: stale && "stale" }, answer),
  );

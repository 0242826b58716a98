// What the editor's panes share: forms on the draft, and its faults.
import { faultList, form, under } from "../ui/form.js";
import { pictured } from "../ui/parts.js";
import { h } from "../ui/tags.js";
import { entriesLost } from "./losses.js";
import { edit, review, state } from "./store.js";

/** @type {Partial<Field>} What a field of the page's own needs, to pass for one of the server's. */
const BARE_FIELD = { options: [], fields: [], clears: [] };

/** @type {(key: string, label: string, kind: Field["kind"], more?: Partial<Field>) => Field} */
export const ownField = (key, label, kind, more) =>
  /** @type {Field} */ ({ key, label, kind, ...BARE_FIELD, ...more });

/** @type {() => string[]} List the draft's sides, each once. */
export const sides = () => [...new Set(state.draft.ships.map(({ side }) => side))];

/** @param {string} side */
export function glyph(side) {
  const found = review.value?.sides.find((each) => each.name === side);
  return found ? pictured("span.glyph", found.icon) : h("span.glyph");
}

/** @param {Path} path */
export const faultsUnder = (...path) => (review.value?.faults ?? []).filter(under(path));

/** @param {Path} path List the faults of a table or list itself, and not those of its parts. */
export const ownFaults = (...path) =>
  faultList(faultsUnder(...path).filter((fault) => fault.path.length === path.length));

/** @param {Path} path Draw a mark while there are faults under it. */
export const flag = (...path) =>
  faultsUnder(...path).length > 0 &&
  h("span.flag", { role: "img", "aria-label": "has faults" }, "!");

/** @type {(root: Values, path: Path) => Values} */
export const valueAt = (root, path) =>
  path.reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), root);

/** @type {(node: Values, path: Path, old: Values, table: Values) => Values} Replace `old`, if it is still there. */
function replaced(node, [key, ...rest], old, table) {
  if (key === undefined) return table;
  if (Array.isArray(node)) return node.map((each) => (each === old ? table : each));
  return { ...node, [key]: replaced(node[key], rest, old, table) };
}

/** @type {(fields: Field[], path: Path, point?: Point) => Tag} What it removes is announced. */
export function draftForm(fields, path, point) {
  const table = valueAt(state.draft, path);
  /** @param {Values} changed */
  function onChange(changed) {
    const lost = entriesLost(fields, table, changed);
    const notice = lost.length ? { words: "", lost } : null;
    edit(replaced(state.draft, path, table, changed), { notice });
  }
  const faults = path.length ? faultsUnder(...path) : fields.flatMap(({ key }) => faultsUnder(key));
  return form(fields, table, { onChange, faults, path, point });
}

/** @param {Children} body */
export const whoCommands = (...body) =>
  h(".stack.part.captains", h("b.small", "Who commands"), body);

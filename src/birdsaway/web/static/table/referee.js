// The Referee pane: undo, revealing all, and changing what is on the table.
import { latest, once } from "../api.js";
import { el, fill, toast } from "../dom.js";
import { blank, buildForm, showFaults } from "../form.js";
import { map } from "./battle-map.js";
import { button, confirmFirst, glyph } from "./parts.js";
import { read, refusedWith } from "./requests.js";
import {
  findPiece,
  isReferee,
  nextTurn,
  REFEREE,
  same,
  state,
  update,
  viewer,
  whenChanged,
} from "./store.js";
import { act, backToNow } from "./sync.js";

/** @import {PieceName} from "./store.js" */

const powers = el(".stack");
const chooser = el(".stack");
const editor = el(".stack");
const hidden = el(".stack.part");
const pane = el(
  ".stack",
  powers,
  hidden,
  el(".stack.part", el("h3", "Change the table"), chooser, editor),
);
const forgetDice = el("input", { type: "checkbox" });

const mayEdit = () => viewer() === REFEREE && state.past === null;

export function refereePane() {
  const { status, view, editing } = state;
  // Its figures are those of the piece as it was, so the editor closes when the piece changes.
  if (editing && !(mayEdit() && same(findPiece(editing), editing.before)))
    update({ editing: null });
  drawPowers(status);
  drawHidden(view, mayEdit());
  drawChooser(view, viewer(), state.past, state.editing);
  drawEditor(state.editing);
  return pane;
}

const undoLast = once(() => act("/undo", { forget_dice: forgetDice.checked }));
const hideSecrets = once(() => act("/reveal", { on: false }));

export const askToReveal = () =>
  confirmFirst(
    "Reveal all",
    "Every player and spectator will see each magazine, missile and secret roll, in every turn.",
    () => act("/reveal", { on: true }),
  );

export const endBattle = once(() => act("/end"));

const AWARENESS = { unseen: "Unseen by", bogey: "A bogey to", identified: "Identified by" };

/** @param {import("./types.js").Ship} ship */
const isHidden = ({ known = {} }) => Object.values(known).some((step) => step !== "identified");

/** @param {import("./types.js").Ship} ship What each side knows of it, while any does not know all. */
export function whoKnows(ship) {
  if (!isHidden(ship)) return null;
  const { name, known = {} } = ship;
  const reveal = once(() =>
    makeEdit({ ship: name, set: { hidden: false } }, `${name} is revealed.`),
  );
  const steps = Object.entries(AWARENESS).flatMap(([step, words]) => {
    const sides = Object.keys(known).filter((side) => known[side] === step);
    return sides.length ? `${words} ${sides.join(", ")}.` : [];
  });
  return el(
    ".row.line",
    el("p.small.grow", steps.join(" ")),
    isReferee() &&
      mayEdit() &&
      button(".small", "Reveal", reveal, { "aria-label": `Reveal ${name}` }),
  );
}

const drawHidden = whenChanged((/** @type {import("./types.js").View} */ view) => {
  const lines = view.ships
    .filter(isHidden)
    .map((ship) => el("div", el("p", glyph(ship.side), " ", el("b", ship.name)), whoKnows(ship)));
  fill(hidden, el("h3", "Hidden ships"), lines).hidden = !lines.length;
});

const drawPowers = whenChanged(() => {
  const { undo, revealed, turn, turns, locked, sides, referee_real_dice } = state.status;
  const undone = {
    turn: `turn ${turn}`,
    edit: "the last edit",
    end: "the ending",
    rolling: `the rolling of turn ${nextTurn()}`,
  };
  const undoLabel = undo ? `Undo ${undone[undo]}` : "Nothing to undo";
  const [label, toggle] = revealed
    ? ["Hide secrets again", hideSecrets]
    : ["Reveal all…", askToReveal];
  const realDice = referee_real_dice || sides.some((side) => side.real_dice);
  fill(
    powers,
    el(
      ".row",
      button("", undoLabel, undoLast, { disabled: !undo, "data-focus": "undo" }),
      button("", label, toggle, { "data-focus": "reveal" }),
      turn > 0 && turn < turns && !locked && button("", "End the battle", endBattle),
    ),
    realDice &&
      undo !== "edit" &&
      undo !== "end" &&
      el("label.row.line.small", forgetDice, "After an undo, ask for real dice again"),
  );
});

const drawChooser = whenChanged(() => {
  if (state.past !== null) return fill(chooser, button("", "Back to now", backToNow));
  if (!mayEdit())
    return fill(chooser, el("p.dim.small", "Switch the view, at the top, to the referee's."));
  const { view, editing } = state;
  const missiles = view.missiles.filter((missile) => !missile.fate || missile.adrift);
  const pieces = [
    ...view.ships.map(({ name }) => ({ kind: "ship", name })),
    ...missiles.map(({ name }) => ({ kind: "missile", name })),
  ];
  const option = ({ kind, name }) =>
    el("option", { selected: kind === editing?.kind && name === editing?.name }, name);
  const onchange = (event) => edit(pieces[event.target.selectedIndex - 1]);
  const adder = (kind) => button(".small", `+ Add a ${kind}`, () => edit({ kind }));
  fill(
    chooser,
    el(
      "select",
      { "aria-label": "Counter to change", "data-focus": "counter", onchange },
      el("option", "Click a counter, or choose one…"),
      pieces.map(option),
    ),
    el(".row", adder("ship"), adder("missile")),
  );
});

/** Open the editor on a piece, or on `only` one of its keys; or, with no `name`, on a new piece. */
export const edit = latest(async (/** @type {PieceName & {only?: string} | undefined} */ piece) => {
  update({ editing: null });
  if (!piece || !mayEdit()) return;
  const { kind, name, only } = piece;
  const before = findPiece(piece);
  /** @type {import("./types.js").Field[]} */
  const all = await read("/edit-fields", { kind, name });
  const one = all.filter(({ key }) => key === only).map((field) => ({ ...field, folded: false }));
  update({ editing: { kind, name, before, fields: only ? one : all } });
});

const drawEditor = whenChanged((/** @type {typeof state.editing} */ editing) => {
  if (!editing) return fill(editor);
  const { kind, name, fields } = editing;
  const value = name ? {} : blank(fields);
  const key = name ? "set" : `add_${kind}`;
  const apply = once(() =>
    name && same(value, {})
      ? toast("Nothing is filled in, so nothing was changed.")
      : makeEdit({ [kind]: name, [key]: value }, "The table is changed."),
  );
  const remove = once(() => makeEdit({ [`remove_${kind}`]: name }, `${name} is removed.`));
  fill(
    editor,
    el(
      "form.card.stack",
      { novalidate: true, onsubmit: apply },
      el("h2", name ?? `New ${kind}`),
      name && el("p.dim.small", "Fill in only what is to change."),
      buildForm(fields, value, { path: [key], point: pointer(editing) }),
      el(".faults", { role: "alert" }),
      el(
        ".row.spread",
        el("button.primary", { type: "submit" }, name ? "Apply" : "Add"),
        name && button(".danger", "Remove from the table", remove),
      ),
    ),
  );
});

async function makeEdit(change = {}, done = "") {
  try {
    await act("/edit", { edit: change });
    toast(done);
    update({ editing: null });
  } catch (error) {
    if (!refusedWith(error, 422) || !state.editing) throw error;
    showFaults(editor, error.faults);
    // The form is longer than the panel, and its button is at the foot.
    editor.querySelector(".fault")?.scrollIntoView({ block: "center" });
  }
}

/** @param {PieceName} piece A velocity is pointed from it, or from the place just given to it. */
function pointer(piece) {
  let placed = findPiece(piece)?.xy;
  const ordinary = map.pointer(() => placed);
  return async (field, owner) => {
    if (field.kind === "offset" && !placed) return toast("Point at its place first.");
    if (field.key !== "at") return ordinary(field, owner);
    const picked = await map.pickPoint(`${field.label}: click on the map`);
    placed = picked?.xy ?? placed;
    return picked?.place;
  };
}

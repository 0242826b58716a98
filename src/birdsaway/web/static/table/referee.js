// The Referee pane: undo, revealing all, and changing what is on the table.
import { latest } from "../requests.js";
import { effect, same } from "../store.js";
import { toast } from "../ui/dialogs.js";
import { blank, faultList, form, under } from "../ui/form.js";
import { button, checkbox, select } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { map } from "./battle-map.js";
import { read } from "./calls.js";
import { endBattle } from "./endings.js";
import { confirmFirst, glyph } from "./parts.js";
import { showProspects } from "./prospects.js";
import {
  faultsOf,
  findPiece,
  isReferee,
  nextTurn,
  REFEREE,
  state,
  update,
  viewer,
} from "./store.js";
import { act, actOnForm, backToNow } from "./sync.js";

/** @import {Point} from "../ui/form.js" */
/** @import {PieceName, Ship, XY} from "./types.js" */

const AWARENESS = { unseen: "Unseen by", bogey: "A bogey to", identified: "Identified by" };

const mayEdit = () => viewer() === REFEREE && state.past === null;

export function refereePane() {
  const hidden = state.view.ships.filter(isHidden);
  const lines = hidden.map((ship) =>
    h("div", { key: ship.name }, h("p", glyph(ship.side), " ", h("b", ship.name)), whoKnows(ship)),
  );
  return [
    powers(),
    lines.length > 0 && h(".stack.part", h("h3", "Hidden ships"), lines),
    h(".stack.part", h("h3", "Change the table"), chooser(), mayEdit() && editForm()),
  ];
}

export const askToReveal = () =>
  confirmFirst(
    "Reveal all",
    "Every player and spectator will see each magazine, missile and secret roll, in every turn.",
    () => act("/reveal", { on: true }),
  );

/** @param {Ship} ship */
const isHidden = ({ known = {} }) => Object.values(known).some((step) => step !== "identified");

/** @param {Ship} ship Say what each side knows of it, while any does not know all. */
export function whoKnows(ship) {
  if (!isHidden(ship)) return null;
  const { name, known = {} } = ship;
  async function reveal() {
    await act("/edit", { edit: { ship: name, set: { hidden: false } } });
    toast(`${name} is revealed.`);
  }
  const steps = Object.entries(AWARENESS).flatMap(([step, words]) => {
    const sides = Object.keys(known).filter((side) => known[side] === step);
    return sides.length ? `${words} ${sides.join(", ")}.` : [];
  });
  return h(
    ".row.line",
    h("p.small.grow", steps.join(" ")),
    isReferee() &&
      mayEdit() &&
      button(".small", "Reveal", reveal, { "aria-label": `Reveal ${name}` }),
  );
}

function powers() {
  const { advice, undo, revealed, turn, turns, locked, sides, referee_real_dice } = state.status;
  const undone = {
    turn: `turn ${turn}`,
    edit: "the last edit",
    end: "the ending",
    rolling: `the rolling of turn ${nextTurn()}`,
  };
  const undoLast = () => act("/undo", { forget_dice: state.forgetDice });
  const realDice = referee_real_dice || sides.some((side) => side.real_dice);
  return [
    h(
      ".row",
      button("", undo ? `Undo ${undone[undo]}` : "Nothing to undo", undoLast, { disabled: !undo }),
      revealed
        ? button("", "Hide secrets again", () => act("/reveal", { on: false }))
        : button("", "Reveal all…", askToReveal),
      turn > 0 && turn < turns && !locked && mayEdit() && button("", "End the battle", endBattle),
      turn < turns && mayEdit() && button("", "Who wins from here?", showProspects),
    ),
    h(
      "label.row.line.small",
      checkbox(advice, (on) => act("/advice", { on })),
      "Players may ask for advice",
    ),
    realDice &&
      undo !== "edit" &&
      undo !== "end" &&
      h(
        "label.row.line.small",
        checkbox(state.forgetDice, (forgetDice) => update({ forgetDice })),
        "After an undo, ask for real dice again",
      ),
  ];
}

/** @returns {PieceName[]} */
function editablePieces() {
  const missiles = state.view.missiles.filter((missile) => !missile.fate || missile.adrift);
  return [
    ...state.view.ships.map(({ name }) => ({ kind: "ship", name })),
    ...missiles.map(({ name }) => ({ kind: "missile", name })),
  ];
}

/** @param {PieceName} piece */
const isBeingEdited = ({ kind, name }) =>
  kind === state.editing?.kind && name === state.editing.name;

function chooser() {
  if (state.past !== null) return button("", "Back to now", backToNow);
  if (!mayEdit()) return h("p.dim.small", "Switch the view, at the top, to the referee's.");
  const pieces = editablePieces();
  /** @type {[PieceName | undefined, string][]} */
  const choices = pieces.map((piece) => [piece, `${piece.name}`]);
  choices.unshift([undefined, "Click a counter, or choose one…"]);
  const adder = (kind = "") => button(".small", `+ Add a ${kind}`, () => edit({ kind }));
  const named = { "aria-label": "Counter to change", "data-focus": "counter" };
  return [
    select(choices, pieces.find(isBeingEdited), edit, named),
    h(".row", adder("ship"), adder("missile")),
  ];
}

/** @type {XY | undefined} The place that has been pointed at for the piece being edited. */
let placed;

/**
 * Open the editor on a piece, or on `only` one of its keys; or, with no `name`, on a new piece.
 * @param {PieceName & {only?: string}} [piece]
 */
export function edit(piece) {
  // A second click on a counter must not empty its half-filled form.
  if (piece && !(isBeingEdited(piece) && piece.only === state.editing?.only)) {
    placed = undefined;
    update({
      editing: mayEdit() ? { kind: piece.kind, name: piece.name, only: piece.only } : null,
    });
  }
  update(piece ? { tab: "Referee" } : { editing: null });
}

/** Read the form's fields, whose figures follow the piece. What has been filled in stays. */
const loadFields = latest(async () => {
  if (!state.editing || !mayEdit()) return;
  const { kind, name, only } = state.editing;
  if (name && !editablePieces().some(isBeingEdited)) return;
  const all = await read("/edit-fields", { kind, name });
  if (!isBeingEdited({ kind, name })) return;
  const one = all.filter(({ key }) => key === only).map((field) => ({ ...field, folded: false }));
  const value = state.editing.value ?? (name ? {} : blank(all));
  update({ editing: { ...state.editing, value, fields: only ? one : all } });
});

export const editEffect = effect(
  () => [
    state.editing?.kind,
    state.editing?.name,
    state.editing?.only,
    state.view,
    state.recoveries,
  ],
  loadFields,
);

function editForm() {
  const { editing } = state;
  if (!editing?.fields || !editing.value) return null;
  const { kind, name, fields, value } = editing;
  if (name && !editablePieces().some(isBeingEdited))
    return (
      !same(value, {}) && h("p.warn.small", `${name} has left the table, so it cannot be changed.`)
    );
  const key = name ? "set" : `add_${kind}`;
  const faults = faultsOf(value);
  /** @type {(change: object, done: string) => Promise<void>} */
  async function make(change, done) {
    if (!(await actOnForm(value, "/edit", { edit: change }))) return;
    toast(done);
    update({ editing: null });
  }
  const apply = () =>
    name && same(value, {})
      ? toast("Nothing is filled in, so nothing was changed.")
      : make({ [kind]: name, [key]: value }, "The table is changed.");
  const remove = () =>
    make({ [`remove_${kind}`]: name }, `${name} is removed. “Undo the last edit” brings it back.`);
  return h(
    "form.card.stack",
    { key: `${kind} ${name}`, novalidate: true, onsubmit: apply },
    h("h2", name ?? `New ${kind}`),
    name && h("p.dim.small", "Fill in only what is to change."),
    form(fields, value, {
      onChange: (value) =>
        state.editing && isBeingEdited(editing) && update({ editing: { ...state.editing, value } }),
      path: [key],
      point,
      faults,
    }),
    faultList(faults.filter((fault) => !under([key])(fault))),
    h(
      ".row.spread",
      h("button.primary", { type: "submit" }, name ? "Apply" : "Add"),
      name && button(".danger", "Remove from the table", remove),
    ),
  );
}

/** @type {Point} A velocity is pointed from the piece, or from the place just given to it. */
const point = async (field, owner) => {
  const from = placed ?? (state.editing ? findPiece(state.editing)?.xy : undefined);
  if (field.kind === "offset" && !from) return toast("Point at its place first.");
  if (field.key !== "at") return map.pointer(() => from)(field, owner);
  const picked = await map.pickPoint(`${field.label}: click on the map`);
  placed = picked?.xy ?? placed;
  return picked?.place;
};

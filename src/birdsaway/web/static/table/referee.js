// The Referee pane: undo, revealing all, and changing what is on the table.
import { latest } from "../requests.js";
import { same } from "../store.js";
import { toast } from "../ui/dialogs.js";
import { blank, faultList, form, under } from "../ui/form.js";
import { named, remark, select, tick } from "../ui/parts.js";
import { button, card, h, note, row, smallButton, spread, warning } from "../ui/tags.js";
import { spaced } from "../words.js";
import { map } from "./battle-map.js";
import { withdraw } from "./drafts.js";
import { confirmFirst, glyph, toggle } from "./parts.js";
import { showProspects } from "./reports.js";
import { read } from "./seat.js";
import { findPiece, flying } from "./ships.js";
import { isReferee, nextTurn, seesAll, state, update, watch } from "./store.js";
import { act, actOnForm, backToNow, faultsOf } from "./sync.js";

const AWARENESS = { unseen: "Unseen by", bogey: "A bogey to", identified: "Identified by" };

const mayEdit = () => seesAll() && state.past === null;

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

export function askToReveal() {
  const words =
    "Every player and spectator will see each magazine, missile and secret roll, in every turn.";
  confirmFirst("Reveal all?", words, { "Reveal all": () => act("/reveal", { on: true }) });
}

/** Missiles that are still flying may change the result, so the referee is asked about them. */
export function endBattle() {
  const count = flying().length;
  if (!count || state.status.decided) return act("/end");
  const missiles = count === 1 ? "One missile is" : `${count} missiles are`;
  const ways = { "Play it out": () => act("/play-out"), "End it as it stands": () => act("/end") };
  const words = `${missiles} still in flight, and may change the result.`;
  return confirmFirst("End the battle?", words, ways);
}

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
  const offer = smallButton("Reveal", reveal, { "aria-label": `Reveal ${name}` });
  return remark(steps.join(" "), isReferee() && mayEdit() && offer);
}

function powers() {
  const { advice, undo, revealed, turn, turns, locked, sides, referee_real_dice } = state.status;
  const undone = {
    turn: state.status.played_out ? "the turns played out" : `turn ${turn}`,
    edit: "the last edit",
    end: "the ending",
    rolling: `the rolling of turn ${nextTurn()}`,
  };
  const { forgetDice } = state;
  const undoLast = () => act("/undo", { forget_dice: forgetDice });
  const isOn = turn < turns && mayEdit();
  const keepsDamage = state.view.ships.some(({ hull }) => hull);
  const realDice = referee_real_dice || sides.some((side) => side.real_dice);
  const forgets = realDice && undo !== "edit" && undo !== "end";
  const again = "After an undo, ask for real dice again";
  return [
    row(
      button("", undo ? `Undo ${undone[undo]}` : "Nothing to undo", undoLast, { disabled: !undo }),
      revealed
        ? button("", "Hide secrets again", () => act("/reveal", { on: false }))
        : button("", "Reveal all…", askToReveal),
      isOn && turn > 0 && !locked && button("", "End the battle", endBattle),
      isOn && keepsDamage && button("", "Who wins from here?", showProspects),
    ),
    toggle("Players may ask for advice", advice, "/advice"),
    forgets && tick(again, forgetDice, (forgetDice) => update({ forgetDice }), { class: "small" }),
  ];
}

/** @returns {PieceName[]} */
function editablePieces() {
  const ships = state.view.ships.map(({ name }) => ({ kind: "ship", name }));
  const missiles = state.view.missiles.filter((missile) => !missile.fate || missile.adrift);
  return [...ships, ...missiles.map(({ name }) => ({ kind: "missile", name }))];
}

/** @param {PieceName} piece */
const isBeingEdited = ({ kind, name }) =>
  kind === state.editing?.kind && name === state.editing.name;

function chooser() {
  if (state.past !== null) return button("", "Back to now", backToNow);
  if (!mayEdit()) return note("Switch the view, at the top, to the referee's.");
  const pieces = editablePieces();
  const none = "Click a counter, or choose one…";
  const choices = named([undefined, ...pieces], (piece) => piece?.name ?? none);
  const adder = (kind = "") => smallButton(`+ Add a ${kind}`, () => edit({ kind }));
  const attributes = { "aria-label": "Counter to change", "data-focus": "counter" };
  const list = select(choices, pieces.find(isBeingEdited), edit, attributes);
  return [list, row(adder("ship"), adder("missile"))];
}

/** @type {XY | undefined} The place that has been pointed at for the piece being edited. */
let placed;

/** @param {PieceName | null} piece */
const formKey = (piece) => JSON.stringify([piece?.kind, piece?.name, piece?.only]);

/** @param {PieceName} [piece] Open the editor on it, or with no `name` on a new piece. */
export function edit(piece) {
  if (piece && formKey(piece) !== formKey(state.editing)) {
    placed = undefined;
    const { kind, name, only } = piece;
    update({ editing: mayEdit() ? { kind, name, only } : null });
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
  const key = formKey(state.editing);
  const edits = { ...state.edits, [key]: state.edits[key] ?? (name ? {} : blank(all)) };
  update({ edits, editing: { ...state.editing, fields: only ? one : all } });
});

watch(() => {
  const { editing, view, recoveries } = state;
  return [editing?.kind, editing?.name, editing?.only, view, recoveries];
}, loadFields);

function editForm() {
  const { editing } = state;
  const value = state.edits[formKey(editing)];
  if (!editing?.fields || !value) return null;
  const { kind, name, fields } = editing;
  if (name && !editablePieces().some(isBeingEdited))
    return !same(value, {}) && warning(`${name} has left the table, so it cannot be changed.`);
  const key = name ? "set" : `add_${kind}`;
  const faults = faultsOf(value);
  /** @param {Values} [value] */
  const onChange = (value) => update({ edits: { ...state.edits, [formKey(editing)]: value } });
  /** @type {(change: object, done: string) => Promise<void>} */
  async function make(change, done) {
    if (!(await actOnForm(value, "/edit", { edit: change }))) return;
    toast(done);
    onChange();
    if (formKey(editing) === formKey(state.editing)) update({ editing: null });
  }
  const apply = () =>
    name && same(value, {})
      ? toast("Nothing is filled in, so nothing was changed.")
      : make({ [kind]: name, [key]: value }, "The table is changed.");
  const remove = () =>
    make({ [`remove_${kind}`]: name }, `${name} is removed. “Undo the last edit” brings it back.`);
  const submit = h("button.primary", { type: "submit" }, name ? "Apply" : "Add");
  return h(
    "form.card.stack",
    { key: `${kind} ${name}`, novalidate: true, onsubmit: apply },
    h("h2", name ?? `New ${kind}`),
    name && note("Fill in only what is to change."),
    form(fields, value, { onChange, path: [key], point, faults }),
    faultList(faults.filter((fault) => !under([key])(fault))),
    spread(submit, name && button(".danger", "Remove from the table", remove)),
  );
}

/** @type {Point} A velocity is pointed from the piece, or from the place just given to it. */
const point = async (field, owner) => {
  const from = placed ?? (state.editing ? findPiece(state.editing)?.xy : undefined);
  if (field.kind === "offset" && !from) return toast("Point at its place first.");
  if (field.key !== "at") return map.point(field, owner, from);
  const picked = await map.pickPoint(`${field.label}: click on the map`);
  placed = picked?.xy ?? placed;
  return picked?.place;
};

/** @param {Ship} ship Only the referee's view holds a brief. */
export function captainCard({ name, side, sheet }) {
  const brief = Object.entries(sheet.brief ?? {})
    .filter(([, value]) => value !== false)
    .map(([key, value]) => spaced(key) + (value === true ? "" : ` ${value}`));
  const how =
    "The computer commands this side. Any order given here replaces all of its own for this turn.";
  const leave = smallButton("Leave this turn to the computer", () => withdraw(side));
  const change = smallButton("Brief it…", () => edit({ kind: "ship", name, only: "brief" }));
  const words = brief.length > 0 && h("p.small", `Its brief: ${brief.join("; ")}.`);
  return card(warning(how), words, row(leave, seesAll() && change));
}

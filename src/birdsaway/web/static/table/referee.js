// The Referee pane: undo, revealing all, and changing what is on the table.
import { get, once } from "../api.js";
import { dialog, el, fill, toast } from "../dom.js";
import { blank, buildForm, showFaults } from "../form.js";
import { goTo, map } from "./chart.js";
import { findPiece } from "./reading.js";
import { API, REFEREE, act, table, viewer } from "./state.js";

const powers = el(".stack");
const chooser = el(".stack");
const editor = el(".stack");
const pane = el(".stack", powers, el(".stack.part", el("h3", "Change the table"), chooser, editor));
const forget = el("input", { type: "checkbox" });
// What the editor is open on: a piece's `kind` and `name`, or just a `kind` to add.
let editing = null;
// The piece as it was when the editor was filled in with its figures.
let filledFrom = null;

export function refereePane() {
  const { undo, revealed, turn, sides, referee_real_dice } = table.status;
  const undone = {
    turn: `turn ${turn}`,
    edit: "the last edit",
    rolling: `the rolling of turn ${turn + 1}`,
  }[undo];
  const realDice = referee_real_dice || sides.some((side) => side.real_dice);
  fill(
    powers,
    el(
      ".row",
      el(
        "button",
        { disabled: !undo, "data-focus": "undo", onclick: undoLast },
        undo ? `Undo ${undone}` : "Nothing to undo",
      ),
      el(
        "button",
        {
          "data-focus": "reveal",
          onclick: revealed ? once(() => act("reveal", { on: false })) : askToReveal,
        },
        revealed ? "Hide secrets again" : "Reveal all…",
      ),
    ),
    realDice && el("label.row.line.small", forget, "After an undo, ask for real dice again"),
  );
  const allowed = viewer() === REFEREE && table.past === null;
  const outdated = editing?.name && JSON.stringify(findPiece(editing)) !== filledFrom;
  if (!allowed || outdated) closeEditor();
  fill(chooser, allowed ? choices() : notNow());
  return pane;
}

const undoLast = once(() => act("undo", { forget_dice: forget.checked }));

function notNow() {
  if (table.past !== null) return el("button", { onclick: () => goTo(Infinity) }, "Back to now");
  return el("p.dim.small", "Switch the view, at the top, to the referee's.");
}

export function askToReveal() {
  const reveal = once(async () => {
    box.close();
    await act("reveal", { on: true });
  });
  const box = dialog(
    "Reveal all?",
    el(
      "p",
      "Every player and spectator will see each magazine, missile and secret roll, in every turn.",
    ),
    el("button.primary", { onclick: reveal }, "Reveal all"),
  );
}

function choices() {
  const pieces = [
    ...table.view.ships.map(({ name }) => ({ kind: "ship", name })),
    ...table.view.missiles
      .filter((missile) => !missile.fate || missile.adrift)
      .map(({ name }) => ({ kind: "missile", name })),
  ];
  const option = ({ kind, name }) =>
    el("option", { selected: kind === editing?.kind && name === editing.name }, name);
  const onchange = (event) => edit(pieces[event.target.selectedIndex - 1]);
  return [
    el(
      "select",
      { "aria-label": "Counter to change", "data-focus": "counter", onchange },
      el("option", "Click a counter, or choose one…"),
      pieces.map(option),
    ),
    el(
      ".row",
      ["ship", "missile"].map((kind) =>
        el(
          "button.small",
          { "data-focus": kind, onclick: () => edit({ kind }) },
          `+ Add a ${kind}`,
        ),
      ),
    ),
  ];
}

function closeEditor() {
  editing = null;
  fill(editor);
}

/** Open the editor on a piece; or, with no `name`, on a new one. */
export async function edit(wanted) {
  closeEditor();
  if (!wanted || viewer() !== REFEREE || table.past !== null) return;
  const { kind, name } = (editing = wanted);
  filledFrom = name && JSON.stringify(findPiece(wanted));
  refereePane();
  const fields = await get(`${API}/edit-fields`, { kind, name });
  if (editing !== wanted) return;
  const value = name ? {} : blank(fields);
  const key = name ? "set" : `add_${kind}`;
  const submit = (change, done) =>
    once(async () => {
      try {
        await act("edit", { edit: change });
      } catch (error) {
        if (error.status !== 422) throw error;
        showFaults(editor, error.faults);
        // The form is longer than the panel, and its button is at the foot.
        return editor.querySelector(".fault").scrollIntoView({ block: "center" });
      }
      toast(done);
      closeEditor();
      refereePane();
    });
  const apply = name ? { [kind]: name, set: value } : { [key]: value };
  fill(
    editor,
    el(
      "form.card.stack",
      { novalidate: true, onsubmit: submit(apply, "The table is changed.") },
      el("h2", name ?? `New ${kind}`),
      name && el("p.dim.small", "Fill in only what is to change."),
      buildForm(fields, value, { path: [key], point: pointer(wanted) }),
      el(".faults", { role: "alert" }),
      el(
        ".row.spread",
        el("button.primary", { type: "submit" }, name ? "Apply" : "Add"),
        name &&
          el(
            "button.danger",
            { onclick: submit({ [`remove_${kind}`]: name }, `${name} is removed.`) },
            "Remove from the table",
          ),
      ),
    ),
  );
}

/** A velocity is pointed from the piece, or from the place just pointed at for it. */
function pointer(wanted) {
  let placed = wanted.name && findPiece(wanted).xy;
  const ordinary = map.pointer(() => placed);
  return async (field, owner) => {
    if (field.kind === "offset" && !placed) return toast("Point at its place first.");
    if (field.key !== "at") return ordinary(field, owner);
    const picked = await map.pickPoint(`${field.label}: click on the map`);
    placed = picked?.xy ?? placed;
    return picked?.place;
  };
}

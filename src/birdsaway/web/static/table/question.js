// What a turn stops for: a roll of real dice, or a choice. The autopilot's answer to a choice is
// shown first, and pointing changes it.
import { ruleButton } from "../rules.js";
import { hourOf, toward } from "../shapes.js";
import { recall, remember } from "../storage.js";
import { same } from "../store.js";
import { toast } from "../ui/dialogs.js";
import { faultList, form, under } from "../ui/form.js";
import { button, h, inline, note, quietButton, row, smallButton } from "../ui/tags.js";
import { REFEREE } from "../words.js";
import { map } from "./battle-map.js";
import { changeView } from "./handover.js";
import { glyph } from "./parts.js";
import { seatKey } from "./seat.js";
import { commands, openQuestion, openTab, state, update, viewer, watch } from "./store.js";
import { actOnForm, backToNow, faultsOf } from "./sync.js";

/** @type {Record<string, string>} */
const HOW_TO_POINT = {
  steer: "The autopilot's move is drawn. To change it, click in the outlined area.",
  attack: "The autopilot's answer is ticked. Click a missile to change it.",
  defence: "This is the autopilot's answer. Choose a gun, then click the missile to take first.",
  stop: "Click each missile that was stopped.",
};
const NOSE_LENGTH = 0.9;

const KEY = seatKey("answer");

/** The browser keeps a half-made answer through a reload, and shares it with this seat's tabs. */
export const loadAnswer = () => update({ choosing: recall(KEY) });

/** The answer that is being made, if it is to the open question. */
const current = () => (state.choosing?.id === openQuestion()?.id ? state.choosing : null);
/** One for each item. */
const decisions = () => current()?.decisions ?? openQuestion()?.items.map((it) => it.default) ?? [];
const chosenIndex = () => current()?.item ?? 0;

/** @param {Partial<typeof state.choosing>} changes */
function choose(changes) {
  const id = openQuestion()?.id ?? "";
  const choosing = { id, decisions: decisions(), item: chosenIndex(), ...changes };
  remember(KEY, choosing);
  update({ choosing });
}

/** @type {(item: number, decision: Values) => void} */
const setDecision = (item, values) => choose({ item, decisions: decisions().with(item, values) });
/** @type {typeof setDecision} Change only the keys that are given. */
const decide = (item, changes) => setDecision(item, { ...decisions()[item], ...changes });

/** @type {(question: Api.Asked, index: number) => Values} A key that is emptied is the autopilot's. */
const decisionOf = ({ items }, index) => ({ ...items[index].default, ...decisions()[index] });

export function questionPane() {
  const question = openQuestion();
  if (!question || state.past !== null) return button("", "Back to now", backToNow);
  const { id, side, words, rule, kind, items } = question;
  const onCards = items.map(({ name }) => under(["choices", name]));
  const loose = faultsOf(id).filter((fault) => !onCards.some((isOn) => isOn(fault)));
  return [
    inline(glyph(side), h("b.grow", words), ruleButton(rule)),
    note(HOW_TO_POINT[kind]),
    items.map((item, index) => itemCard(question, item, index)),
    faultList(loose),
  ];
}

/** @type {(question: Api.Asked, item: Api.Item, index: number) => Tag} */
function itemCard(question, item, index) {
  const { id, kind, items } = question;
  const select = () => index !== chosenIndex() && choose({ item: index });
  /** @type {Point} */
  const point = async (field, owner) => {
    if (field.key !== "nose") return map.point(field, owner, item.coast_xy);
    const [x, y] = endOf(item, decisionOf(question, index));
    const spot = await map.pick("Nose: click where it should point");
    return spot && hourOf([spot.xy[0] - x, spot.xy[1] - y]);
  };
  const twins = items.filter(
    (it) => it.coast_xy && it.most_burn === item.most_burn && same(it.coast_xy, item.coast_xy),
  );
  function copy() {
    const like = decisionOf(question, index);
    choose({ decisions: decisions().map((own, at) => (twins.includes(items[at]) ? like : own)) });
  }
  const several = items.length > 1 && ["steer", "defence"].includes(kind);
  const chosen = several && index === chosenIndex();
  /** @param {Values} decision */
  const onChange = (decision) => id === openQuestion()?.id && setDecision(index, decision);
  const options = { onChange, point, path: ["choices", item.name], faults: faultsOf(id) };
  return h(
    ".card.stack.tight.item",
    { key: `${id} ${item.name}`, "aria-current": chosen, onfocusin: select, onclick: select },
    h("p.small", h("b", item.name), item.words && `: ${item.words}`),
    form(state.question_forms[index].fields, decisions()[index], options),
    twins.length > 1 && smallButton(`Move all ${twins.length} like this`, copy),
  );
}

/** @type {(item: Api.Item, decision: Values) => XY} */
const endOf = (item, { burn = {} }) =>
  Object.entries(burn).reduce(
    (at, [hour, count]) => toward(at, Number(hour), Number(count) || 0),
    /** @type {XY} */ (item.coast_xy ?? item.xy),
  );

/** @type {(item: Api.Item, decision: Values) => Shape[]} */
function sketch(item, decision) {
  const { burn, nose, attack, stopped, fire_at = [] } = decision;
  const end = endOf(item, decision);
  const target = state.view.missiles.find(({ name }) => name === fire_at[0]);
  const verdict = stopped ? "stopped" : attack === undefined ? "" : attack ? "attacks" : "flies on";
  return [
    burn && { kind: "path", points: [item.xy, end], style: "move" },
    burn && { kind: "ring", at: end, pixels: 8, style: "move" },
    nose && { kind: "path", points: [end, toward(end, nose, NOSE_LENGTH)], style: "target" },
    target && { kind: "path", points: [item.xy, target.xy], style: "fire" },
    verdict && { kind: "label", at: item.xy, text: verdict, style: "target", rise: 38 },
  ].filter(Boolean);
}

// With fewer pixels than this to a hex, a finger cannot pick one out.
const SMALLEST_HEX = 18;
// A missile may have fuel for scores of hexes, but the choice is mostly among the nearest.
const MOST_HEXES_FRAMED = 5;
let closedIn = false;

async function frameMove() {
  await map.still();
  const question = openQuestion();
  const item = question?.items[chosenIndex()];
  const reach = Math.min(item?.most_burn ?? 0, MOST_HEXES_FRAMED);
  const end = question && item?.coast_xy && endOf(item, decisionOf(question, chosenIndex()));
  const tiny = map.scale() < SMALLEST_HEX;
  const was = closedIn;
  closedIn = Boolean(end && (tiny || was || !map.shows(end, reach)));
  if (end && closedIn) map.lookAt(end, reach + 2);
  else if (was) await map.fit();
}

/** Draw the answer as it stands on the map. */
function drawSketches() {
  const question = openQuestion();
  if (!question || state.past !== null || openTab() !== "Choice") return map.overlay("answer", []);
  const sketches = question.items.map((item, index) => sketch(item, decisionOf(question, index)));
  // A salvo's missiles share a spot, and so would their words.
  const distinct = new Map(sketches.flat().map((shape) => [JSON.stringify(shape), shape]));
  const ring = { kind: "ring", at: question.items[chosenIndex()].xy };
  const { shapes } = state.question_forms[chosenIndex()];
  map.overlay("answer", [...shapes, ring, ...distinct.values()]);
}

watch(() => [openQuestion(), state.choosing, state.past, openTab()], drawSketches);
watch(() => [openQuestion()?.id, chosenIndex()], frameMove);

/** @param {Spot} spot A click on the map. Return whether it was an answer. */
export function answerAt({ xy, piece }) {
  const question = openQuestion();
  if (!question || state.past !== null) return false;
  const [index, names] = [chosenIndex(), piece?.names ?? []];
  const clicked = question.items.flatMap(({ name }, each) => (names.includes(name) ? each : []));
  if (question.kind === "steer") {
    if (clicked.length && !clicked.includes(index)) choose({ item: clicked[0] });
    else steer(question, index, xy);
    return true;
  }
  if (question.kind === "defence") {
    const { fire_at = [] } = decisionOf(question, index);
    const first = names.filter((name) => question.items[index].targets?.includes(name));
    if (first.length) decide(index, { fire_at: [...new Set([...first, ...fire_at])] });
    return first.length > 0;
  }
  const key = state.question_forms[index].fields.find(({ kind }) => kind === "switch")?.key;
  if (!key) return false;
  // Each click on a stack turns one more of it, and the click after the last turns them all back.
  /** @param {number} each */
  const usual = (each) => question.items[each].default[key];
  const next = clicked.find((each) => decisionOf(question, each)[key] === usual(each));
  if (next !== undefined) decide(next, { [key]: !usual(next) });
  else for (const each of clicked) decide(each, { [key]: usual(each) });
  return clicked.length > 0;
}

/** @type {(question: Api.Asked, index: number, xy: number[]) => Promise<void>} */
async function steer({ id, items }, index, xy) {
  const { name, coast_xy, most_burn = 0 } = items[index];
  const { offset, distance } = await map.measure(xy, coast_xy);
  if (openQuestion()?.id !== id) return;
  if (distance > most_burn) toast(`That is out of ${name}'s reach.`);
  else decide(index, { burn: offset });
}

/** @param {Api.Asked} question What the foot of the panel offers. */
export function questionPrompt(question) {
  const { id, side, kind, items } = question;
  /** @param {object} [answer] */
  const send = async (answer) =>
    (await actOnForm(id, "/choose", { guard: id, answer })) || update({ tab: "Choice" });
  if (!openQuestion())
    return outOfSight(side, "A choice is being made", "Leave it to the autopilot", () => send());
  const dropped = current()?.dropped;
  const usual = items.map((item) => item.default);
  const all = items.map(({ name }, index) => [name, decisionOf(question, index)]);
  const changed = all.filter(([, decision], index) => !same(decision, usual[index]));
  const unchanged = kind === "stop" ? "Roll the attacks" : "Accept the autopilot's answer";
  const whose = side === viewer() ? "your choice" : `a choice by ${side}`;
  const label = changed.length && kind !== "stop" ? "Confirm this answer" : unchanged;
  const startAgain = () => choose({ decisions: usual, dropped: decisions() });
  const confirm = () => send(Object.fromEntries(changed));
  return [
    inline(
      h("p.small.warn.grow", `Turn ${state.status.turn + 1} waits for ${whose}.`),
      changed.length > 0 && quietButton("Start again", startAgain),
      dropped && quietButton("Undo Start again", () => choose({ decisions: dropped })),
    ),
    button(".primary.go", label, confirm, { key: id, "data-focus": "go" }),
  ];
}

/** @param {Api.Roll} roll */
export function rollPrompt({ id, roller, rule, purpose, count, sides }) {
  const answer = (body = {}) => actOnForm(id, "/roll", { guard: id, ...body });
  const rest = () => answer({ rest: true });
  if (!commands(roller))
    return outOfSight(roller, "The dice are being rolled", "Roll the rest of the turn", rest);
  const faces = h("input.grow", {
    name: "faces",
    "data-focus": "go",
    "aria-label": "What you rolled",
    autocomplete: "off",
    inputmode: count > 1 ? "text" : "numeric",
    placeholder: count > 1 ? "Each die, with spaces between" : `1 to ${sides}`,
    // Another seat's roll must not take the keys from a referee who is typing.
    onmount: ({ target }) => document.activeElement?.matches("input, select") || target.focus(),
  });
  const who = roller === state.status.seat ? "Roll" : `${roller}: roll`;
  const title = h("b.grow", `${who} ${count > 1 ? count : "a "}d${sides}`);
  /** @param {PageEvent} event */
  const onsubmit = async ({ target: { faces } }) =>
    (await answer({ faces: faces.value })) || faces.select();
  const forMe = quietButton("Roll it for me", () => answer());
  return h(
    "form.card.stack.tight.roll",
    { key: id, onsubmit },
    inline(glyph(roller), title, ruleButton(rule)),
    h("p.small", purpose),
    inline(faces, h("button.primary", { type: "submit" }, "Enter")),
    faultList(faultsOf(id)),
    row(forMe, quietButton("Roll the rest of the turn", rest)),
  );
}

/** What another seat is asked in mid-turn is not for the eyes of a borrowed view. */
function outOfSight(seat = "", what = "", skip = "", onSkip = () => {}) {
  const whose = seat === REFEREE ? "the referee" : seat;
  const words = h(
    "p.small",
    `${what} for turn ${state.status.turn + 1}, out of this view's sight.`,
  );
  const look = smallButton(`Switch to ${whose}'s view`, () => changeView(seat));
  return h(".card.stack.tight.roll", words, row(look, quietButton(skip, onSkip)));
}

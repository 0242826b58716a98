// A choice in mid-turn. The autopilot's answer is shown first, and pointing changes it.
import { once } from "../api.js";
import { el, fill, toast } from "../dom.js";
import { buildForm, showFaults } from "../form.js";
import { ruleButton } from "../rules.js";
import { recall, remember } from "../storage.js";
import { map } from "./battle-map.js";
import { hourOf, toward } from "./clock.js";
import { button, glyph, outOfSight } from "./parts.js";
import { refusedWith } from "./requests.js";
import { openQuestion, openTab, same, state, update, viewer, whenChanged } from "./store.js";
import { act, backToNow } from "./sync.js";

/** @import {Decision, Item, Question, XY} from "./types.js" */

const HOW_TO_POINT = {
  steer: "The autopilot's move is drawn. To change it, click in the outlined area.",
  attack: "The autopilot's answer is ticked. Click a missile to change it.",
  defence: "This is the autopilot's answer. Choose a gun, then click the missile to take first.",
  stop: "Click each missile that was stopped.",
};
const NOSE_LENGTH = 0.9;

const KEY = `answer-${location.pathname}`;

/** The browser keeps a half-made answer through a reload, and shares it with this seat's tabs. */
export const loadAnswer = () => update({ choosing: recall(KEY) });

/** @param {typeof state.choosing} choosing */
function keepAnswer(choosing) {
  remember(KEY, choosing);
  update({ choosing });
}

const pane = el(".stack");
const isCurrent = () => state.choosing?.id === openQuestion()?.id;
/** @returns {Decision[]} One for each item. */
const decisions = () =>
  isCurrent() && state.choosing
    ? state.choosing.decisions
    : (openQuestion()?.items.map((item) => item.default) ?? []);
const chosenIndex = () => (isCurrent() && state.choosing?.item) || 0;

/** @param {{decisions?: Decision[], item?: number}} changes */
function choose(changes) {
  const id = openQuestion()?.id ?? "";
  keepAnswer({ id, decisions: decisions(), item: chosenIndex(), ...changes });
}

/** @type {(item: number, changes: Decision) => void} */
const decide = (item, changes) =>
  choose({ item, decisions: decisions().with(item, { ...decisions()[item], ...changes }) });

/** @type {(question: Question, index: number) => Decision} A key that is emptied is the autopilot's. */
const decisionOf = ({ items }, index) => ({ ...items[index].default, ...decisions()[index] });

/** @param {Question} question */
const changes = (question) =>
  question.items
    .map((item, index) => ({ item, decision: decisionOf(question, index) }))
    .filter(({ item, decision }) => !same(decision, item.default));

/** @type {{id: string, values: Decision[], cards: HTMLElement[]} | null} The forms on show. */
let shown = null;

export function questionPane() {
  const question = openQuestion();
  if (!question || state.past !== null) {
    shown = null;
    return fill(pane, button("", "Back to now", backToNow));
  }
  if (shown?.id !== question.id || !same(shown.values, decisions())) {
    const values = structuredClone(decisions());
    shown = { id: question.id, values, cards: question.items.map(itemCard(question, values)) };
    fill(
      pane,
      el(
        ".row.line",
        glyph(question.side),
        el("b.grow", question.words),
        ruleButton(question.rule),
      ),
      el("p.dim.small", HOW_TO_POINT[question.kind]),
      shown.cards,
      el(".faults", { role: "alert" }),
    );
  }
  const several = question.items.length > 1 && ["steer", "defence"].includes(question.kind);
  for (const [index, card] of shown.cards.entries())
    card.ariaCurrent = `${several && index === chosenIndex()}`;
  return pane;
}

/** @type {(question: Question, values: Decision[]) => (item: Item, index: number) => HTMLElement} */
const itemCard = (question, values) => (item, index) => {
  const select = () => index !== chosenIndex() && choose({ item: index });
  const onChange = () => choose({ item: index, decisions: structuredClone(values) });
  const ordinary = map.pointer(() => item.coast_xy);
  const point = (field, owner) =>
    field.key === "nose"
      ? pointNose(endOf(item, decisionOf(question, index)))
      : ordinary(field, owner);
  /** @param {Item} other */
  const isTwin = (other) =>
    same([other.coast_xy, other.most_burn], [item.coast_xy, item.most_burn]);
  const copy = () =>
    choose({
      decisions: decisions().map((own, each) =>
        isTwin(question.items[each]) ? decisionOf(question, index) : own,
      ),
    });
  const salvo = item.coast_xy ? question.items.filter(isTwin).length : 0;
  return el(
    ".card.stack.tight.item",
    { onfocusin: select, onclick: select },
    el("p.small", el("b", item.name), item.words && `: ${item.words}`),
    buildForm(state.question_forms[index].fields, values[index], {
      onChange,
      point,
      path: ["choices", item.name],
    }),
    salvo > 1 &&
      button(".small", `Move all ${salvo} like this`, copy, { "data-focus": `all-${index}` }),
  );
};

/** @type {(item: Item, decision: Decision) => XY} */
const endOf = (item, { burn = {} }) =>
  Object.entries(burn).reduce(
    (at, [hour, count]) => toward(at, Number(hour), Number(count) || 0),
    item.coast_xy ?? item.xy,
  );

/** @param {XY} from */
async function pointNose([x, y]) {
  const spot = await map.pick("Nose: click where it should point");
  if (!spot) return undefined;
  const [toX, toY] = spot.xy;
  return hourOf([toX - x, toY - y]);
}

/** @type {(item: Item, decision: Decision) => object[]} */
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

/** The answer as it stands, on the map. */
export function drawAnswer() {
  drawSketches(openQuestion(), state.choosing, state.past, openTab());
  frameMove(openQuestion()?.id, chosenIndex());
}

// With fewer pixels than this to a hex, a finger cannot pick one out.
const SMALLEST_HEX = 18;
let closedIn = false;

/** @type {(centre: XY, reach: number) => boolean} */
function inFrame([x, y], reach) {
  const [left, top] = map.toScreen([x - reach, y - reach]);
  const [right, bottom] = map.toScreen([x + reach, y + reach]);
  return (
    left >= 0 && top >= 0 && right <= map.surface.clientWidth && bottom <= map.surface.clientHeight
  );
}

const frameMove = whenChanged(async () => {
  await map.still().catch(() => {});
  const { coast_xy, most_burn = 0 } = openQuestion()?.items[chosenIndex()] ?? {};
  const tiny = map.toScreen([1, 0])[0] - map.toScreen([0, 0])[0] < SMALLEST_HEX;
  const was = closedIn;
  closedIn = Boolean(coast_xy && (tiny || was || !inFrame(coast_xy, most_burn)));
  if (coast_xy && closedIn) map.lookAt(coast_xy, most_burn + 2);
  else if (was) await map.fit();
});

const drawSketches = whenChanged((/** @type {Question | null} */ question) => {
  if (!question || state.past !== null || openTab() !== "Choice") return map.overlay("answer", []);
  const sketches = question.items.map((item, index) => sketch(item, decisionOf(question, index)));
  // A salvo's missiles share a spot, and so would their words.
  const distinct = new Map(sketches.flat().map((shape) => [JSON.stringify(shape), shape]));
  map.overlay("answer", [
    ...state.question_forms[chosenIndex()].shapes,
    { kind: "ring", at: question.items[chosenIndex()].xy },
    ...distinct.values(),
  ]);
});

/**
 * A click on the map. True if it was an answer.
 * @param {import("../map.js").Spot} spot
 */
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
  // Each click on a stack turns one more of it, and the click after the last turns them all back.
  const key = question.kind === "stop" ? "stopped" : "attack";
  const usual = (each) => question.items[each].default[key];
  const next = clicked.find((each) => decisionOf(question, each)[key] === usual(each));
  if (next !== undefined) decide(next, { [key]: !usual(next) });
  else for (const each of clicked) decide(each, { [key]: usual(each) });
  return clicked.length > 0;
}

/** @type {(question: Question, index: number, xy: number[]) => Promise<void>} */
async function steer({ id, items }, index, xy) {
  const { name, coast_xy, most_burn = 0 } = items[index];
  const { offset, distance } = await map.measure(xy, coast_xy);
  if (openQuestion()?.id !== id) return;
  if (distance > most_burn) toast(`That is out of ${name}'s reach.`);
  else decide(index, { burn: offset });
}

/** @param {Question} question What the foot of the panel offers. */
export function questionPrompt(question) {
  const send = (answer) =>
    once(async () => {
      try {
        await act("/choose", { guard: question.id, answer });
      } catch (error) {
        if (!refusedWith(error, 422)) throw error;
        update({ tab: "Choice" });
        showFaults(pane, error.faults);
        pane.querySelector(".fault")?.scrollIntoView({ block: "center" });
      }
    });
  if (!openQuestion())
    return outOfSight(question.side, "A choice is being made", "Leave it to the autopilot", send());
  const changed = changes(question);
  const answer = Object.fromEntries(changed.map(({ item, decision }) => [item.name, decision]));
  const unchanged = question.kind === "stop" ? "Roll the attacks" : "Accept the autopilot's answer";
  const whose = question.side === viewer() ? "your choice" : `a choice by ${question.side}`;
  const label = changed.length && question.kind !== "stop" ? "Confirm this answer" : unchanged;
  return [
    el(
      ".row.line",
      el("p.small.warn.grow", `Turn ${state.status.turn + 1} waits for ${whose}.`),
      changed.length > 0 && button(".quiet.small", "Start again", () => keepAnswer(null)),
    ),
    button(".primary.go", label, send(answer), { "data-focus": "go" }),
  ];
}

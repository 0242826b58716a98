// The part of a ship's order that launches missiles: its magazine, the targets, and each salvo.
import { el, fill, find } from "../dom.js";
import { buildForm } from "../form.js";
import { meter } from "../meters.js";
import { map } from "./battle-map.js";
import { button, glyph } from "./parts.js";
import { submit } from "./requests.js";
import { state } from "./store.js";

/** @import {Field, Forecast, Launch, Order, OrderForm, Preview, Ship} from "./types.js" */

/** @param {Launch} launch What was typed for its count may not be a number. */
const countOf = ({ count = 1 }) => (typeof count === "number" ? count : 0);

/** @param {Forecast} forecast */
function forecastLines({ words, notes, meters }) {
  const working = notes.map((note) => el("p", note));
  return [
    words.map((line) => el("p.forecast", line)),
    notes.length > 0 &&
      el("details.small", el("summary", "What the odds assume"), el(".stack.tight.dim", working)),
    meters.map(meter),
  ];
}

/**
 * @param {Field} field
 * @param {{side: string, form: OrderForm, order: Order, options: object,
 *   save: (order: Order) => void}} editor
 */
export function launchEditor(field, { side, form, order, options, save }) {
  const launches = order.launch ?? [];
  const magazine = el(".magazine");
  const targets = el(".stack.tight", { hidden: true });
  const forecasts = launches.map(() => el(".stack.tight"));
  const capacity = el(".stack.tight");
  /** @type {string | null} The missile for which a target is being picked. */
  let armed = null;

  /** @param {Launch[]} launch */
  const saveLaunches = (launch) => save({ ...order, launch: launch.length ? launch : undefined });

  /** @type {(missile: string, target?: string) => void} */
  function fire(missile, target) {
    const like = launches.findLast((each) => each.missile === missile && each.target === target);
    const index = like && target ? launches.indexOf(like) : launches.length;
    const salvo = like && target ? { ...like, count: countOf(like) + 1 } : { missile, target };
    saveLaunches(launches.toSpliced(index, 1, salvo));
    const card = document.querySelectorAll(".launch")[index];
    if (target || !card) return card?.scrollIntoView({ block: "nearest" });
    find(".fold", card).setAttribute("open", "");
    find(".fold > summary", card).focus({ preventScroll: true });
    find(".fold", card).scrollIntoView({ block: "start" });
  }

  function showMagazine() {
    const tiles = form.magazine.map(({ name, count, words }) => {
      const fired = launches.filter(({ missile }) => missile === name).map(countOf);
      const left = fired.reduce((sum, each) => sum - each, count);
      return el(
        "button.tile",
        {
          "aria-pressed": armed === name,
          "data-focus": `missile-${name}`,
          disabled: left <= 0,
          onclick: () => (armed === name ? map.cancel() : arm(name)),
        },
        el("span.row.line", el("b.grow", name), el("span.mono", `×${Math.max(left, 0)}`)),
        el("span.dim.small", words),
      );
    });
    fill(magazine, tiles);
  }

  /** @param {string} missile */
  async function arm(missile) {
    const picked = map.pick(`${missile}: click a target`, {
      accept: ({ piece }) => piece?.kind === "ship" && piece.side !== side,
    });
    armed = missile;
    showMagazine();
    offerTargets(missile);
    const spot = await picked;
    if (armed !== missile) return;
    if (spot) fire(missile, spot.piece?.name);
    disarm();
  }

  function disarm() {
    armed = null;
    map.overlay("aim", []);
    targets.hidden = true;
    showMagazine();
  }

  /** @param {string} missile */
  async function offerTargets(missile) {
    const enemies = state.view.ships.filter((ship) => ship.side !== side);
    const rings = enemies.map(({ name, xy }) => ({
      kind: "ring",
      at: xy,
      ship: name,
      style: "target",
    }));
    const notes = new Map(enemies.map((ship) => [ship.name, el("span.forecast.small", "\u00a0")]));
    /** @param {string} [target] */
    const choose = (target) => () => {
      fire(missile, target);
      map.cancel();
    };
    /** @param {Ship} ship */
    const tile = ({ name, side, disabled }) =>
      el(
        "button.tile.target",
        { "data-focus": `missile-${missile}`, onclick: choose(name) },
        el(
          "span.row.line",
          glyph(side),
          el("b.grow", name),
          disabled && el("span.tag", "disabled"),
        ),
        notes.get(name),
      );
    fill(
      targets,
      el("p.small", "Now click a target, here or on the map."),
      enemies.map(tile),
      field.fields.some(({ key, needed }) => key === "target" && !needed) &&
        button(".quiet.small", "Let it find its own target…", choose()),
    ).hidden = false;
    targets.scrollIntoView({ block: "nearest" });
    map.overlay("aim", rings);
    /** @type {(Forecast & {target: string})[]} */
    const aims = await submit("/aim", { side, order, missile });
    if (armed !== missile) return;
    for (const aim of aims) notes.get(aim.target)?.replaceChildren(aim.words.join("\n"));
    targets.scrollIntoView({ block: "nearest" });
    map.overlay("aim", [...rings, ...aims.flatMap((aim) => aim.shapes)]);
  }

  const salvoes = launches.map((launch, index) => {
    const remove = () => saveLaunches(launches.toSpliced(index, 1));
    const path = ["launch", index];
    return el(
      ".card.stack.launch",
      el(
        ".row.line",
        el("h3.grow", `Salvo ${index + 1}`),
        button(".quiet.small", "Remove", remove),
      ),
      forecasts[index],
      buildForm(field.fields, launch, { ...options, path, more: "Guidance and timing" }),
    );
  });

  showMagazine();
  return {
    node: el(
      ".stack.part",
      { "data-path": '["launch"]' },
      el(
        ".row.spread",
        el("h3", "Launch"),
        !launches.length && el("p.dim.small", "Choose a missile, then click a target."),
      ),
      magazine,
      targets,
      el(".faults", { role: "alert" }),
      salvoes,
      capacity,
    ),
    /** @param {Preview} preview */
    showPreview({ launches: answers, meters }) {
      fill(capacity, meters.filter(({ key }) => key === "launch").map(meter));
      for (const [index, slot] of forecasts.entries())
        fill(slot, answers[index] && forecastLines(answers[index]));
      showMagazine();
    },
  };
}

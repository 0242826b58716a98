// The part of a ship's order that launches missiles: its magazine, the targets, and each salvo.
import { el, fill, find } from "../dom.js";
import { buildForm } from "../form.js";
import { meter } from "../meters.js";
import { map } from "./battle-map.js";
import { button, glyph } from "./parts.js";
import { submit } from "./requests.js";
import { enemiesOf, same, state } from "./store.js";
import { suggester } from "./suggest.js";

/** @import {Field, Flight, Launch, Order, OrderForm, Preview, Ship} from "./types.js" */

// A missile cannot be aimed at these, but it can be sent to search there.
const SEARCHED = ["bogey", "landmark"];

/** @param {Launch} launch What was typed for its count may not be a number. */
const countOf = ({ count = 1 }) => (typeof count === "number" ? count : 0);

/** @param {Flight} flight */
function flightLines({ words, notes, meters }) {
  const working = notes.map((note) => el("p", note));
  return [
    words.map((line) => el("p.forecast", line)),
    notes.length > 0 &&
      el(
        "details.small",
        el("summary", "Exact odds, if every missile arrives"),
        el(".stack.tight.dim", working),
      ),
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
  const searches = field.fields.some(({ key }) => key === "toward");
  const magazine = el(".magazine");
  const targets = el(".stack.tight", { hidden: true });
  const flights = launches.map(() => el(".stack.tight"));
  const capacity = el(".stack.tight");
  /** @type {string | null} The missile for which a target is being picked. */
  let armed = null;

  /** @param {Launch[]} launch */
  const saveLaunches = (launch) => save({ ...order, launch: launch.length ? launch : undefined });

  /** @type {(missile: string, target?: string, toward?: unknown) => void} */
  function fire(missile, target, toward) {
    /** @param {Launch} each */
    const aimedAlike = (each) =>
      target ? each.target === target : toward && same(each.toward, toward);
    const like = launches.findLast((each) => each.missile === missile && aimedAlike(each));
    const index = like ? launches.indexOf(like) : launches.length;
    const seek = toward ? classesOnFile() : undefined;
    const salvo = like ? { ...like, count: countOf(like) + 1 } : { missile, target, toward, seek };
    saveLaunches(launches.toSpliced(index, 1, salvo));
    const card = document.querySelectorAll(".launch")[index];
    if (target || like || seek || !card) return card?.scrollIntoView({ block: "nearest" });
    find(".fold", card).setAttribute("open", "");
    find(".fold > summary", card).focus({ preventScroll: true });
    find(".fold", card).scrollIntoView({ block: "start" });
  }

  /** What a search looks for until it is told otherwise. With none, the form asks. */
  function classesOnFile() {
    const profiles = state.view.ships.find(({ name }) => name === order.ship)?.sheet.profiles;
    return profiles?.length ? [...profiles] : undefined;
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
          onclick: ({ detail }) => (armed === name ? map.cancel() : arm(name, detail === 0)),
        },
        el("span.row.line", el("b.grow", name), el("span.mono", `×${Math.max(left, 0)}`)),
        el("span.dim.small", words),
      );
    });
    fill(magazine, tiles);
  }

  /** @type {(missile: string, byKeyboard: boolean) => Promise<void>} */
  async function arm(missile, byKeyboard) {
    const picked = map.pick(`${missile}: click a target`, {
      accept: ({ piece }) =>
        piece?.kind === "ship"
          ? piece.side !== side
          : searches && SEARCHED.includes(piece?.kind ?? ""),
    });
    armed = missile;
    showMagazine();
    offerTargets(missile);
    if (byKeyboard) targets.querySelector("button")?.focus();
    const spot = await picked;
    if (armed !== missile) return;
    disarm();
    if (spot?.piece?.kind === "ship") fire(missile, spot.piece.name);
    else if (spot?.piece) await searchToward(missile, spot.piece.xy);
  }

  /** @type {(missile: string, xy: number[]) => Promise<void>} */
  const searchToward = async (missile, xy) =>
    fire(missile, undefined, (await map.measure(xy)).place);

  function disarm() {
    if (targets.contains(document.activeElement)) find("[aria-pressed=true]", magazine).focus();
    armed = null;
    map.overlay("aim", []);
    targets.hidden = true;
    showMagazine();
  }

  /** @param {string} missile */
  async function offerTargets(missile) {
    const enemies = enemiesOf(side, order.ship);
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
    /** @param {{name: string, xy: number[]}} place */
    const searchTile = ({ name, xy }) =>
      button(".tile.target", `Search toward ${name}`, () => {
        map.cancel();
        return searchToward(missile, xy);
      });
    fill(
      targets,
      el(
        "p.small",
        enemies.length ? "Now click a target, here or on the map." : "No enemy ship is identified.",
      ),
      enemies.map(tile),
      searches && [...state.view.bogeys, ...state.view.landmarks].map(searchTile),
      field.fields.some(({ key, needed }) => key === "target" && !needed) &&
        button(".quiet.small", "Let it find its own target…", choose()),
    ).hidden = false;
    targets.scrollIntoView({ block: "nearest" });
    map.overlay("aim", rings);
    /** @type {(Flight & {target: string})[]} */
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
      flights[index],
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
      suggester({ side, order, save }),
      el(".faults", { role: "alert" }),
      salvoes,
      capacity,
    ),
    /** @param {Preview} preview */
    showPreview({ launches: answers, meters }) {
      fill(capacity, meters.filter(({ key }) => key === "launch").map(meter));
      for (const [index, slot] of flights.entries())
        fill(slot, answers[index] && flightLines(answers[index]));
      showMagazine();
    },
  };
}

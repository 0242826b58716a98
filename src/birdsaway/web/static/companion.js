// Setting up companion play, for a group that moves its ships on its own map.
import { goTo } from "./address.js";
import { get, openInEditor, post } from "./api.js";
import { ifRefused, uniqueId } from "./requests.js";
import { STOP_WORDS } from "./start.js";
import { recall, remember } from "./storage.js";
import { dialog } from "./ui/dialogs.js";
import { faultList, form } from "./ui/form.js";
import { cross, facts, find, named, scrollToShow, select, tick } from "./ui/parts.js";
import { button, h, quietButton, row, smallButton, spread } from "./ui/tags.js";

/**
 * @typedef {{id: string, ship: Values}} Row
 * @typedef {Api.CompanionForm & {rules: string, rows: Row[], faults: Fault[], removed: Row | null}} Fleets
 * @typedef {Fleets & {games: Api.GameTitle[], stop: boolean}} Box
 */

const KEPT = "companion";
const HOW =
  "You move the ships on your own map, and keep their damage. The table flies the missiles, and tells you where to move their counters.";

/** @param {Values} ship */
const rowOf = (ship) => ({ id: uniqueId(), ship });

/** @type {(rules: string) => Promise<Fleets>} Ships are kept by game, so closing loses nothing. */
async function fetchFleets(rules) {
  const asked = await get(`/api/companion/${rules}`);
  const ships = recall(`${KEPT}-${rules}`) ?? [{ side: "Blue" }, { side: "Red" }];
  remember(KEPT, rules);
  return { ...asked, rules, rows: ships.map(rowOf), faults: [], removed: null };
}

/** @type {(box: Box, update: Update<Box>) => Tag} */
function fleets({ rules, rows, fields, missiles, faults, removed }, update) {
  /** @type {(rows: Row[], more?: Partial<Box>) => void} */
  function setRows(rows, more) {
    const ships = rows.map(({ ship }) => ship);
    remember(`${KEPT}-${rules}`, ships);
    update({ rows, ...more });
  }
  function addShip() {
    setRows([...rows, rowOf({ side: rows.at(-1)?.ship.side })]);
    find(".fleets .entry:last-of-type input").focus();
  }
  const entries = rows.map(({ id, ship }, index) => {
    const onChange = (/** @type {Values} */ ship) => setRows(rows.with(index, { id, ship }));
    const remove = () => setRows(rows.toSpliced(index, 1), { removed: { id, ship }, faults: [] });
    const boxes = h(".grow", form(fields, ship, { onChange, faults, path: ["ships", index] }));
    const drop = rows.length > 1 && cross(`Remove ship ${index + 1}`, remove);
    return h("section.entry", { key: id }, boxes, drop);
  });
  const putBack = () => removed && setRows([...rows, removed], { removed: null });
  const undo = removed && quietButton(`Put ${removed.ship.name ?? "that ship"} back`, putBack);
  const designs = facts(missiles.map(({ name, words }) => [name, words]));
  const about = h("details", h("summary.small", "What the missiles are"), designs);
  return h(".stack.fleets.wide", entries, row(smallButton("+ Ship", addShip), undo), about);
}

/** @type {BoxView<Box>} */
function view(box, update) {
  const showFaults = ifRefused(({ faults }) => {
    update({ faults });
    scrollToShow("dialog .fault");
  });
  /** @type {(use: (toml: string) => Promise<void>) => Handler} */
  const withScenario = (use) => () =>
    post("/api/companion", { rules: box.rules, ships: box.rows.map(({ ship }) => ship) })
      .then(({ toml }) => use(toml))
      .catch(showFaults);
  const start = withScenario(async (toml) =>
    goTo((await post("/api/battles", { toml, stop_before_attacks: box.stop })).link),
  );
  const games = named(box.games, ({ title }) => title);
  const chosen = box.games.filter(({ name }) => name === box.rules)[0];
  const game = select(games, chosen, async ({ name }) => update(await fetchFleets(name)));
  const edit = quietButton("Use my own missiles, in the editor", withScenario(openInEditor));
  return [
    h("p.dim", HOW),
    h("label.field.small", "Game", game),
    fleets(box, update),
    tick(STOP_WORDS, box.stop, (stop) => update({ stop })),
    faultList(box.faults.filter(({ path }) => path[0] !== "ships" || path.length < 2)),
    spread(button(".primary", "Start the battle", start), edit),
  ];
}

export async function offerCompanion() {
  const games = await get("/api/editor/games");
  const { name } = games.find((game) => game.name === recall(KEPT)) ?? games[0];
  dialog("Companion play", view, { games, stop: false, ...(await fetchFleets(name)) });
}

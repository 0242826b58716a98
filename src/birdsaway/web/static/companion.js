// Setting up companion play, for a group that moves its ships on its own map.
import { address } from "./address.js";
import { get, post } from "./api.js";
import { editorLink } from "./editor/saving.js";
import { Refused, uniqueId } from "./requests.js";
import { recall, remember } from "./storage.js";
import { dialog } from "./ui/dialogs.js";
import { faultList, form } from "./ui/form.js";
import { button, checkbox, facts, find, once, select } from "./ui/parts.js";
import { h } from "./ui/patch.js";

/** @import {CompanionForm, GameTitle} from "#api" */
/** @import {Fault} from "./requests.js" */
/** @import {Child, Handler} from "./ui/patch.js" */
/** @import {Values} from "./ui/widgets.js" */
/** @typedef {{id: string, ship: Values}} Row */
/**
 * @typedef {CompanionForm & {rules: string, rows: Row[], faults: Fault[], removed: Row | null}} Fleets
 * @typedef {Fleets & {games: GameTitle[], stop: boolean}} Box
 * @typedef {(box: Box, update: (changes: Partial<Box>) => void) => Child} View
 */

const KEPT = "companion";

/** @param {Values} ship */
const rowOf = (ship) => ({ id: uniqueId(), ship });

/**
 * What was typed is kept by game, so that closing the box loses nothing.
 * @type {(rules: string) => Promise<Fleets>}
 */
async function fetchFleets(rules) {
  const asked = await get(`/api/companion/${rules}`);
  const ships = recall(`${KEPT}-${rules}`) ?? [{ side: "Blue" }, { side: "Red" }];
  remember(KEPT, rules);
  return { ...asked, rules, rows: ships.map(rowOf), faults: [], removed: null };
}

/** @type {View} */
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
  const entries = rows.map((row, index) => {
    /** @param {Values} ship */
    const onChange = (ship) => setRows(rows.with(index, { ...row, ship }));
    const remove = () => setRows(rows.toSpliced(index, 1), { removed: row, faults: [] });
    return h(
      "section.entry",
      { key: row.id },
      h(".grow", form(fields, row.ship, { onChange, faults, path: ["ships", index] })),
      rows.length > 1 &&
        button(".quiet.small", "✕", remove, { "aria-label": `Remove ship ${index + 1}` }),
    );
  });
  return h(
    ".stack.fleets.wide",
    entries,
    h(
      ".row",
      button(".small", "+ Ship", addShip),
      removed &&
        button(".quiet.small", `Put ${removed.ship.name ?? "that ship"} back`, () =>
          setRows([...rows, removed], { removed: null }),
        ),
    ),
    h(
      "details",
      h("summary.small", "What the missiles are"),
      facts(missiles.map(({ name, words }) => [name, words])),
    ),
  );
}

/** @type {View} */
function view(box, update) {
  /** @type {(use: (toml: string) => Promise<string>) => Handler} `use` gives the page to go to. */
  const withScenario = (use) =>
    once(async () => {
      try {
        const ships = box.rows.map(({ ship }) => ship);
        const { toml } = await post("/api/companion", { rules: box.rules, ships });
        location.assign(address(await use(toml)));
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        update({ faults: error.faults });
        document.querySelector("dialog .fault")?.scrollIntoView({ block: "center" });
      }
    });
  const start = withScenario(
    async (toml) => (await post("/api/battles", { toml, stop_before_attacks: box.stop })).link,
  );
  const edit = withScenario(async (toml) => editorLink((await post("/api/drafts", { toml })).name));
  const game = select(
    box.games.map(({ name, title }) => [name, title]),
    box.rules,
    async (rules) => update(await fetchFleets(rules)),
  );
  return [
    h(
      "p.dim",
      "You move the ships on your own map, and keep their damage. The table flies the missiles, and tells you where to move their counters.",
    ),
    h("label.field.small", "Game", game),
    fleets(box, update),
    h(
      "label.row.line",
      checkbox(box.stop, (stop) => update({ stop })),
      "Stop before the attacks, so that we can roll point defence",
    ),
    faultList(box.faults.filter(({ path }) => path[0] !== "ships" || path.length < 2)),
    h(
      ".row.spread",
      button(".primary", "Start the battle", start),
      button(".quiet.small", "Use my own missiles, in the editor", edit),
    ),
  ];
}

export async function offerCompanion() {
  /** @type {GameTitle[]} */
  const games = await get("/api/editor/games");
  const { name } = games.find((game) => game.name === recall(KEPT)) ?? games[0];
  dialog("Companion play", view, { games, stop: false, ...(await fetchFleets(name)) });
}

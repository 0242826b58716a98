// Setting up companion play, for a group that moves its ships on its own map.
import { address } from "./address.js";
import { get, latest, once, post, Refused } from "./api.js";
import { dialog, el, facts, fill, find } from "./dom.js";
import { buildForm, showFaults } from "./form.js";
import { recall, remember } from "./storage.js";

const KEPT = "companion";

/** What was typed is kept by game, so that closing the box loses nothing. */
const keptShips = (rules) => recall(`${KEPT}-${rules}`) ?? [{ side: "Blue" }, { side: "Red" }];

export async function offerCompanion() {
  const games = await get("/api/editor/games");
  const option = ({ name, title }) =>
    el("option", { value: name, selected: name === recall(KEPT) }, title);
  const game = el("select", { onchange: () => load() }, games.map(option));
  const stop = el("input", { type: "checkbox" });
  const fleets = el(".stack.fleets");
  let shown = { rules: "", ships: [{}], fields: [], missiles: [] };

  const keep = () => remember(`${KEPT}-${shown.rules}`, shown.ships);

  function setShips(ships) {
    shown.ships = ships;
    keep();
    draw();
  }

  function addShip() {
    setShips([...shown.ships, { side: shown.ships.at(-1)?.side }]);
    find(".entry:last-of-type input", fleets).focus();
  }

  function shipForm(ship, index) {
    const onclick = () => setShips(shown.ships.toSpliced(index, 1));
    return el(
      "section.entry",
      el(".grow", buildForm(shown.fields, ship, { onChange: keep, path: ["ships", index] })),
      shown.ships.length > 1 &&
        el("button.quiet.small", { "aria-label": `Remove ship ${index + 1}`, onclick }, "✕"),
    );
  }

  const draw = () =>
    fill(
      fleets,
      shown.ships.map(shipForm),
      el(".row", el("button.small", { onclick: addShip }, "+ Ship")),
      el(
        "details",
        el("summary.small", "What the missiles are"),
        facts(shown.missiles.map(({ name, words }) => [name, words])),
      ),
    );

  const load = latest(async () => {
    const rules = game.value;
    shown = { rules, ships: keptShips(rules), ...(await get(`/api/companion/${rules}`)) };
    remember(KEPT, rules);
    draw();
  });

  /** @param {(toml: string) => Promise<string>} use Gives the page to go to. */
  const withScenario = (use) =>
    once(async () => {
      try {
        const { toml } = await post("/api/companion", { rules: shown.rules, ships: shown.ships });
        location.assign(address(await use(toml)));
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        showFaults(box, error.faults);
        box.querySelector(".fault")?.scrollIntoView({ block: "center" });
      }
    });
  const start = withScenario(
    async (toml) => (await post("/api/battles", { toml, stop_before_attacks: stop.checked })).link,
  );
  const edit = withScenario(async (toml) => {
    const { name } = await post("/api/drafts", { toml });
    return `/editor?${new URLSearchParams({ draft: name })}`;
  });

  await load();
  const box = dialog(
    "Companion play",
    el(
      "p.dim",
      "You move the ships on your own map, and keep their damage. The table flies the missiles, and tells you where to move their counters.",
    ),
    el("label.field.small", "Game", game),
    fleets,
    el("label.row.line", stop, "Stop before the attacks, so that we can roll point defence"),
    el(".faults", { role: "alert" }),
    el(
      ".row.spread",
      el("button.primary", { onclick: start }, "Start the battle"),
      el("button.quiet.small", { onclick: edit }, "Use my own missiles, in the editor"),
    ),
  );
  box.classList.add("wide");
}

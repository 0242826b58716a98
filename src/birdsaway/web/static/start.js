// The box that asks how a scenario is to be played, and then goes to the table.
import { address } from "./address.js";
import { once, post } from "./api.js";
import { dialog, el, picture } from "./dom.js";
import { setOneScreen } from "./one-screen.js";
import { recall, remember } from "./storage.js";

const USUAL_LEVEL = "computer";

/** `source` is `{built_in}` or `{toml}`. A scenario with faults is refused before anything is shown. */
export async function offerBattle(source) {
  const outline = await post("/api/scenarios/outline", source);
  let opponent = recall("level") in outline.levels ? recall("level") : USUAL_LEVEL;
  function level([kind, label]) {
    const onchange = () => {
      opponent = kind;
      remember("level", kind);
    };
    const radio = el("input", {
      type: "radio",
      name: "level",
      checked: kind === opponent,
      onchange,
    });
    return el("label.row.line", radio, label);
  }
  const stop = el("input", { type: "checkbox" });
  const playable = outline.companion ? [] : outline.sides.filter((side) => !side.bystander);
  // A side that is wholly hidden is kept out of sight of someone who means to play against it.
  const [open, hidden] = [true, false].map((seen) =>
    playable.filter(({ ships }) => ships > 0 === seen),
  );
  const scripted = el("input", { type: "checkbox" });
  const realDice = el("input", { type: "checkbox" });
  const names = outline.sides.map((side) => side.name);
  const captained = outline.sides
    .filter((side) => side.captain && side.ships)
    .map((side) => side.name);

  /** The computer commands every side but `people`; with none named, those that the scenario says. */
  async function create(people, settings = {}) {
    const others = outline.sides.filter(({ name }) => !people?.includes(name));
    // A hard captain takes its time, which is wasted on a side with nothing to win.
    const command = ({ name, bystander }) => [name, bystander ? USUAL_LEVEL : opponent];
    const { link } = await post("/api/battles", {
      ...source,
      captains: people && Object.fromEntries(others.map(command)),
      real_dice: realDice.checked ? (people ?? names) : [],
      scripted: scripted.checked,
      stop_before_attacks: stop.checked,
      ...settings,
    });
    return link;
  }

  const viewOf = (link, as) => `${link}?${new URLSearchParams({ as })}`;
  const asReferee = async () => (await create()) + (outline.companion ? "" : "#Seats");
  async function inTurns() {
    // A side that the scenario gives to the computer stays with it, while two are left to play.
    const free = playable.filter((side) => !side.captain);
    const people = (free.length > 1 ? free : playable).map(({ name }) => name);
    const link = await create(people, { auto_turn: true });
    setOneScreen(link, true);
    return viewOf(link, "spectator");
  }

  /** @param {() => Promise<string>} begin Gives the page to go to. */
  const choice = (begin, title, words) =>
    el(
      "button.pick",
      { onclick: once(async () => location.assign(address(await begin()))) },
      el("b", title),
      el("span.dim.small", words),
    );
  const solo = ({ name, icon, goals }) =>
    choice(
      async () => viewOf(await create([name]), name),
      [el("span.glyph", picture(icon)), ` Play ${name}`],
      `Against the computer.${goals.length ? ` To win: ${goals.join("; or ")}.` : ""}`,
    );
  dialog(
    outline.title,
    el("p.eyebrow", `${outline.game} · ${outline.turns} ${outline.turns === 1 ? "turn" : "turns"}`),
    outline.briefing && el("p", outline.briefing),
    open.map(solo),
    playable.length > 0 &&
      el(
        ".row.spread.small",
        { role: "radiogroup", "aria-label": "The computer plays" },
        el("span.dim", "The computer plays"),
        Object.entries(outline.levels).map(level),
      ),
    playable.length > 1 &&
      choice(inTurns, "Take turns on this screen", "Each player sees only their own side."),
    choice(asReferee, outline.companion ? "Start companion play" : "Referee", [
      "See everything, and give each player a link or play every side yourself.",
      captained.length > 0 &&
        ` The computer commands ${captained.join(" and ")} until you change that under Seats.`,
    ]),
    el(
      "details",
      el("summary", "Options"),
      el(
        ".stack",
        el("label.row.line", realDice, "Players roll real dice"),
        outline.scripted &&
          el("label.row.line", scripted, "Fill in the scenario's own orders each turn"),
        outline.companion &&
          el("label.row.line", stop, "Stop before the attacks, so that we can roll point defence"),
        hidden.map(solo),
      ),
    ),
  );
}

// The box that asks how a scenario is to be played, and then goes to the table.
import { goTo, withQuery } from "./address.js";
import { post } from "./api.js";
import { recall, remember } from "./storage.js";
import { dialog } from "./ui/dialogs.js";
import { bigChoice, checkbox, fold, pictured, tick } from "./ui/parts.js";
import { h, stack } from "./ui/tags.js";
import { counted } from "./words.js";

/** @typedef {{built_in: string} | {toml: string}} Source */
/** @typedef {"realDice" | "stop" | "refereeScripted" | "playersScripted"} Switch */
/** @typedef {{source: Source, outline: Api.ScenarioOutline, level: string} & {[key in Switch]?: boolean}} Box */

const USUAL_LEVEL = "computer";
export const STOP_WORDS = "Stop before the attacks, so that we can roll point defence";

/**
 * Start the battle, and resolve to its referee's link. The computer commands every side but
 * `people`; with none named, those that the scenario says.
 * @type {(box: Box, people?: string[], settings?: object) => Promise<string>}
 */
async function begin(box, people, settings) {
  const { sides } = box.outline;
  // A hard captain takes its time, which is wasted on a side with nothing to win.
  const captains = sides
    .filter(({ name }) => !people?.includes(name))
    .map(({ name, bystander }) => [name, bystander ? USUAL_LEVEL : box.level]);
  const { link } = await post("/api/battles", {
    ...box.source,
    captains: people && Object.fromEntries(captains),
    real_dice: box.realDice ? (people ?? sides.map(({ name }) => name)) : [],
    scripted: Boolean(people ? box.playersScripted : box.refereeScripted),
    stop_before_attacks: Boolean(box.stop),
    ...settings,
  });
  return link;
}

/** @type {(box: Box, side: Api.SideOutline) => Tag} */
const solo = (box, { name, icon, goals }) =>
  bigChoice(
    h("b", pictured("span.glyph", icon), ` Play ${name}`),
    `Against the computer.${goals.length ? ` To win: ${goals.join("; or ")}.` : ""}`,
    async () => goTo(withQuery(await begin(box, [name]), { as: name })),
  );

/** @type {(box: Box, playable: Api.SideOutline[]) => Tag} */
function inTurns(box, playable) {
  // A side that the scenario gives to the computer stays with it, while two are left to play.
  const free = playable.filter((side) => !side.captain);
  const people = (free.length > 1 ? free : playable).map(({ name }) => name);
  const go = async () => goTo(`${await begin(box, people, { one_screen: true })}?as=spectator`);
  const words = "Each player sees only their own side.";
  return bigChoice(h("b", "Take turns on this screen"), words, go);
}

/** @param {Box} box */
function asReferee(box) {
  const { sides, companion } = box.outline;
  const captained = sides.filter((side) => side.captain && side.ships).map(({ name }) => name);
  const words = [
    "See everything, and give each player a link or play every side yourself.",
    captained.length > 0 &&
      ` The computer commands ${captained.join(" and ")} until you change that under Seats.`,
  ];
  const go = async () => goTo((await begin(box)) + (companion ? "" : "#Seats"));
  return bigChoice(h("b", companion ? "Start companion play" : "Referee"), words, go);
}

/** @type {BoxView<Box>} */
function view(box, update) {
  const { game, turns, briefing, sides, levels, companion, scripted } = box.outline;
  const playable = companion ? [] : sides.filter((side) => !side.bystander);
  /** @type {(key: Switch, label: string) => Tag} */
  const option = (key, label) => tick(label, box[key], (on) => update({ [key]: on }));
  const radios = Object.entries(levels).map(([level, label]) => {
    function choose() {
      remember("level", level);
      update({ level });
    }
    const radio = checkbox(level === box.level, choose, { type: "radio", name: "level" });
    return h("label.row.line", radio, label);
  });
  const group = { role: "radiogroup", "aria-label": "The computer plays" };
  const options = stack(
    option("realDice", "Players roll real dice"),
    scripted &&
      playable.length > 0 &&
      option("playersScripted", "With no referee, fill in the written orders each turn"),
    companion && option("stop", STOP_WORDS),
    // A side that is wholly hidden is kept out of sight of someone who means to play against it.
    playable.filter((side) => !side.ships).map((side) => solo(box, side)),
  );
  return [
    h("p.eyebrow", `${game} · ${counted(turns, "turn")}`),
    briefing && h("p", briefing),
    playable.filter((side) => side.ships).map((side) => solo(box, side)),
    playable.length > 0 &&
      h(".row.spread.small", group, h("span.dim", "The computer plays"), radios),
    playable.length > 1 && inTurns(box, playable),
    asReferee(box),
    scripted && h(".small", option("refereeScripted", "With a referee, follow the written orders")),
    fold("Options", options),
  ];
}

/** @param {Source} source A scenario with faults is refused before anything is shown. */
export async function offerBattle(source) {
  const outline = await post("/api/scenarios/outline", source);
  const level = recall("level") in outline.levels ? recall("level") : USUAL_LEVEL;
  dialog(outline.title, view, { source, outline, level, refereeScripted: true });
}

// The box that asks how a scenario is to be played, and then goes to the table.
import { address } from "./address.js";
import { post } from "./api.js";
import { recall, remember } from "./storage.js";
import { dialog } from "./ui/dialogs.js";
import { button, checkbox, once, pictured } from "./ui/parts.js";
import { h } from "./ui/patch.js";

/** @import {ScenarioOutline, SideOutline} from "#api" */
/** @import {Child, Tag} from "./ui/patch.js" */
/** @typedef {{built_in: string} | {toml: string}} Source */
/** @typedef {"realDice" | "stop" | "refereeScripted" | "playersScripted"} Switch */
/** @typedef {{source: Source, outline: ScenarioOutline, level: string} & {[key in Switch]?: boolean}} Box */

const USUAL_LEVEL = "computer";

/**
 * Start the battle, and resolve to its referee's link. The computer commands every side but
 * `people`; with none named, those that the scenario says.
 * @type {(box: Box, people?: string[], settings?: object) => Promise<string>}
 */
async function create(box, people, settings) {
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

/** @type {(link: string, as: string) => string} */
const viewOf = (link, as) => `${link}?${new URLSearchParams({ as })}`;

/** @type {(title: Child, words: Child, begin: () => Promise<string>) => Tag} */
const choice = (title, words, begin) =>
  button(
    ".pick",
    [h("b", title), h("span.dim.small", words)],
    once(async () => location.assign(address(await begin()))),
  );

/** @type {(box: Box, side: SideOutline) => Tag} */
const solo = (box, { name, icon, goals }) =>
  choice(
    [pictured("span.glyph", icon), ` Play ${name}`],
    `Against the computer.${goals.length ? ` To win: ${goals.join("; or ")}.` : ""}`,
    async () => viewOf(await create(box, [name]), name),
  );

/** @type {(box: Box, playable: SideOutline[]) => Tag} */
const inTurns = (box, playable) =>
  choice("Take turns on this screen", "Each player sees only their own side.", async () => {
    // A side that the scenario gives to the computer stays with it, while two are left to play.
    const free = playable.filter((side) => !side.captain);
    const people = (free.length > 1 ? free : playable).map(({ name }) => name);
    const link = await create(box, people, { one_screen: true });
    return viewOf(link, "spectator");
  });

/** @param {Box} box */
function asReferee(box) {
  const { sides, companion } = box.outline;
  const captained = sides.filter((side) => side.captain && side.ships).map(({ name }) => name);
  return choice(
    companion ? "Start companion play" : "Referee",
    [
      "See everything, and give each player a link or play every side yourself.",
      captained.length > 0 &&
        ` The computer commands ${captained.join(" and ")} until you change that under Seats.`,
    ],
    async () => (await create(box)) + (companion ? "" : "#Seats"),
  );
}

/** @type {(box: Box, update: (changes: Partial<Box>) => void) => Child} */
function view(box, update) {
  const { game, turns, briefing, sides, levels, companion, scripted } = box.outline;
  const playable = companion ? [] : sides.filter((side) => !side.bystander);
  /** @type {(key: Switch, label: string) => Tag} */
  const tick = (key, label) =>
    h(
      "label.row.line",
      checkbox(box[key], (on) => update({ [key]: on })),
      label,
    );
  const radios = Object.entries(levels).map(([level, label]) => {
    function choose() {
      remember("level", level);
      update({ level });
    }
    const radio = checkbox(level === box.level, choose, { type: "radio", name: "level" });
    return h("label.row.line", radio, label);
  });
  return [
    h("p.eyebrow", `${game} · ${turns} ${turns === 1 ? "turn" : "turns"}`),
    briefing && h("p", briefing),
    playable.filter((side) => side.ships).map((side) => solo(box, side)),
    playable.length > 0 &&
      h(
        ".row.spread.small",
        { role: "radiogroup", "aria-label": "The computer plays" },
        h("span.dim", "The computer plays"),
        radios,
      ),
    playable.length > 1 && inTurns(box, playable),
    asReferee(box),
    scripted && h(".small", tick("refereeScripted", "With a referee, follow the written orders")),
    h(
      "details",
      h("summary", "Options"),
      h(
        ".stack",
        tick("realDice", "Players roll real dice"),
        scripted &&
          playable.length > 0 &&
          tick("playersScripted", "With no referee, fill in the written orders each turn"),
        companion && tick("stop", "Stop before the attacks, so that we can roll point defence"),
        // A side that is wholly hidden is kept out of sight of someone who means to play against it.
        playable.filter((side) => !side.ships).map((side) => solo(box, side)),
      ),
    ),
  ];
}

/** @param {Source} source A scenario with faults is refused before anything is shown. */
export async function offerBattle(source) {
  /** @type {ScenarioOutline} */
  const outline = await post("/api/scenarios/outline", source);
  const level = recall("level") in outline.levels ? recall("level") : USUAL_LEVEL;
  dialog(outline.title, view, { source, outline, level, refereeScripted: true });
}

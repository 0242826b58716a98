// Describing saved battles and drafts, so that two of one title can be told apart.

/** @import {SavedBattle, Summary} from "#api" */

/** @param {number} saved In seconds since 1970. */
export const dated = (saved) =>
  new Date(saved * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** @param {unknown[]} parts */
const joined = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {Summary} draft */
export const describeDraft = ({ name, sides, to_mend, saved }) =>
  joined(sides.join(" v "), `${name}.toml`, to_mend && `${to_mend} to mend`, dated(saved));

/** @param {SavedBattle} battle Say who plays it, and how. */
function players({ sides, one_screen }) {
  const people = sides.filter((side) => !side.captain).map(({ name }) => name);
  if (!people.length) return "The computer on every side";
  if (one_screen) return `${people.join(" v ")} on one screen`;
  return people.join(" v ") + (people.length < sides.length ? " against the computer" : "");
}

/** @param {SavedBattle} battle */
export function describeBattle(battle) {
  const { turn, turns, open_ended, result, saved } = battle;
  const count = open_ended || turn > turns ? turn : `${turn} of ${turns}`;
  const played = `${count} ${count === 1 ? "turn" : "turns"} played`;
  const verdict = result && `${result.winner ? "Won by" : "Draw."} ${result.text}`;
  return joined(played, players(battle), verdict?.replace(/\.$/, ""), dated(saved));
}

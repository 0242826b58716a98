// Wording that several pages share.

export const REFEREE = "referee";
export const SPECTATOR = "spectator";
export const PAPERS = { a4: "A4", letter: "Letter" };

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} key */
export const spaced = (key) => key.replaceAll("_", " ");

/** @param {Values} launch */
export const salvoWords = ({ missile, count = 1, target }) =>
  `${count} × ${missile}${target ? ` at ${target}` : ""}`;

/** @param {Pick<Api.Result, "winner" | "text">} result */
export const verdictWords = ({ winner, text }) => (winner ? `Won by ${text}` : `Draw. ${text}`);

/** @param {number} saved In seconds since 1970. */
export const dated = (saved) =>
  new Date(saved * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** @param {unknown[]} parts */
const joined = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {Api.Summary} draft */
export const describeDraft = ({ name, sides, to_mend, saved }) =>
  joined(sides.join(" v "), `${name}.toml`, to_mend && `${to_mend} to mend`, dated(saved));

/** @param {Api.SavedBattle} battle Describe it so that two of one title can be told apart. */
export function describeBattle(battle) {
  const { turn, turns, open_ended, result, saved, sides, one_screen } = battle;
  const people = sides.filter((side) => !side.captain).map(({ name }) => name);
  const against = people.length < sides.length ? " against the computer" : "";
  const players = people.join(" v ") + (one_screen ? " on one screen" : against);
  const count = open_ended || turn > turns ? turn : `${turn} of ${turns}`;
  const played = `${count} ${count === 1 ? "turn" : "turns"} played`;
  const verdict = result && verdictWords(result).replace(/\.$/, "");
  return joined(
    played,
    people.length ? players : "The computer on every side",
    verdict,
    dated(saved),
  );
}

/** @param {string} seat */
export const seatName = (seat) =>
  seat === REFEREE ? "Referee" : seat === SPECTATOR ? "Shared screen" : seat;

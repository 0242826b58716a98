// What this tab knows of the battle, and where its user is looking.
import { get, latest, send } from "../api.js";
import { el, picture } from "../dom.js";

export const REFEREE = "referee";
export const SPECTATOR = "spectator";
export const API = `/api${location.pathname}`;

export const table = {
  about: await get(`${API}/about`),
  // From the server: status, stamp, guards, view, headlines and result.
  status: null,
  // The seat whose view the referee has borrowed.
  eyes: new URLSearchParams(location.search).get("as"),
  // A past turn being looked at.
  past: null,
  // This screen has chosen to go on after the scenario's last turn.
  playingOn: false,
};

const watchers = [];
export const watch = (watcher) => watchers.push(watcher);
export const looking = () => ({ as: table.eyes, turn: table.past });
export const isReferee = () => table.status.seat === REFEREE;
export const viewer = () => table.eyes ?? table.status.seat;
export const sideStatus = (name) => table.status.sides.find((side) => side.name === name);
export const isOver = () =>
  table.status.turn === table.status.turns && !table.playingOn && !table.status.locked;

/** The sides whose orders this screen may show. */
export const commanded = () =>
  table.status.sides.map((side) => side.name).filter((name) => [name, REFEREE].includes(viewer()));

/** Another turn's map comes with its state, so that both appear at once. */
export const chart = { wanted: () => ({}), early: null };
let asking = null;

export const refresh = () => (asking = ask());

const ask = latest(async () => {
  const query = { ...chart.wanted(), ...looking() };
  const { svg, ...state } = await get(API, { ...query, drawn: table.view?.turn ?? -1 });
  chart.early = svg && { svg, query: JSON.stringify(query) };
  Object.assign(table, state);
  if (table.past >= table.status.turn) table.past = null;
  if (table.status.turn !== table.status.turns) table.playingOn = false;
  watchers.forEach((watcher) => watcher());
});

/** News of a change that this tab made comes while it is already asking. */
export async function catchUp(stamp) {
  await Promise.allSettled([asking]);
  if (stamp !== table.stamp) await refresh();
}

/** Make a change, guarded by what this tab last saw, and then show how things stand. */
export async function act(path, body = {}, method = "POST") {
  try {
    return await send(method, `${API}/${path}`, { guard: table.status.guard, ...body });
  } finally {
    await refresh();
  }
}

const icons = new Map(table.about.icons.map(([side, markup]) => [side, picture(markup)]));
export const glyph = (side) => icons.has(side) && el("span.glyph", icons.get(side).cloneNode(true));

// Keeps the store in step with the server, through changes, outages and looks at other turns.
import { PAGE } from "../address.js";
import { latest, Refused } from "../api.js";
import { toast } from "../dom.js";
import { follow } from "../live.js";
import { recall, remember } from "../storage.js";
import { map } from "./battle-map.js";
import { read, refusedWith, submit } from "./requests.js";
import {
  about,
  eyes,
  focused,
  isReferee,
  REFEREE,
  SPECTATOR,
  same,
  state,
  subscribe,
  update,
  viewer,
  whenChanged,
} from "./store.js";

const RETRY_MS = 1000;
const [, , battleName, token] = PAGE.split("/");
const LAST_SEAT = `seat-${battleName}`;
const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

// It enters the store only with its view, so that no view is ever shown under another's name.
/** @type {Pick<typeof state, "viewAs" | "past">} */
const wanted = { viewAs: new URLSearchParams(location.search).get("as"), past: null };
/** @type {Promise<void> | undefined} */
let loading;
let aboutFor = "";

async function load(known = state.status) {
  const { viewAs, past } = wanted;
  const query = { ...map.wanted(), as: eyes(known, viewAs), turn: past };
  const focus = focused();
  /** @type {import("./types.js").Battle & {svg?: string}} */
  const { svg, ...battle } = await read("", { ...query, focus, drawn: state.view?.turn ?? -1 });
  const { status, view, notices } = battle;
  if (eyes(status, viewAs) !== query.as) return load(status);
  // Sides and goals come to light with their ships.
  const met = JSON.stringify([query.as, view.sides, view.ships.map(({ name }) => name)]);
  if (met !== aboutFor) Object.assign(about, await read("/about", { as: query.as, turn: past }));
  aboutFor = met;
  const isPast = past !== null && past < status.turn;
  if (!isPast && wanted.past === past) wanted.past = null;
  const news = state.notices && query.as === eyes() ? notices.slice(state.notices.length) : [];
  const wrecked = view.ships.some((ship) => ship.name === state.ship && ship.disabled);
  // Said first, so that a handover which the same news brings about can take it away.
  if (news.length) toast(news.map(({ text }) => text).join(" "));
  update({
    ...battle,
    view: view.turn === state.view?.turn && same(view, state.view) ? state.view : view,
    viewAs,
    past: isPast ? past : null,
    drawing: svg ? { svg, focus, query: JSON.stringify(query) } : null,
    ship: wrecked && view.turn !== state.view?.turn ? null : state.ship,
    behind: false,
    gone: false,
    recoveries: state.recoveries + Number(state.behind),
  });
}

const loadUntilAnswered = latest(async () => {
  while (true) {
    try {
      return await load();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.status === 404) return update({ gone: true });
      // A view that cannot be had must not shut its asker out of their own, nor show the referee's.
      const viewAs = error.status === 422 && wanted.viewAs ? SPECTATOR : null;
      if ([403, 422].includes(error.status)) Object.assign(wanted, { viewAs, past: null });
      update({ behind: true });
      await pause();
    }
  }
});

/** Resolves once the store holds the battle as it is now, however long that takes. */
export function refresh() {
  loading = loadUntilAnswered();
  return loading;
}

/** @param {Partial<typeof wanted>} changes */
export function look(changes) {
  Object.assign(wanted, changes);
  return refresh();
}

export const backToNow = () => look({ past: null });
/** @param {number} turns */
export const stepBy = (turns) =>
  look({ past: Math.max((wanted.past ?? state.status.turn) + turns, 0) });

async function change(path = "", body = {}) {
  try {
    await submit(path, { guard: state.status.guard, ...body });
  } catch (error) {
    if (refusedWith(error, 409)) await refresh();
    else refresh();
    throw error;
  }
  await refresh();
}

let acting = Promise.resolve();

/** Resolves once this screen shows its own last change, whose guard the next one needs. */
export const settled = () => acting.catch(() => {});

/** Make a change, guarded by what this screen last saw, and then show how things stand. */
export function act(path = "", body = {}) {
  acting = settled().then(() => change(path, body));
  return acting;
}

const recover = whenChanged(async (behind) => {
  if (behind) await pause();
  if (state.behind) await refresh();
});

// A reload comes back to the same view, and so does Resume on the home page.
const keepView = whenChanged((/** @type {string | null} */ as) => {
  const query = as ? `?${new URLSearchParams({ as })}` : "";
  history.replaceState({ as }, "", location.pathname + query);
  remember(LAST_SEAT, viewer());
});

/** The referee's link, opened with no view named, must not show a host who is playing the secrets. */
async function resumeView() {
  const { auto_turn, sides } = state.status;
  const people = sides.filter((side) => !side.captain);
  const alone = people.length === 1 && sides.length > 1 ? people[0].name : null;
  const seat = recall(LAST_SEAT) ?? alone ?? (auto_turn ? null : REFEREE);
  if (seat !== REFEREE) await look({ viewAs: seat ?? SPECTATOR });
  if (!seat) toast("This is the shared screen. Choose your own seat under View, at the top.");
}

export async function connect() {
  await refresh();
  // The link was replaced as the page opened, and the server has a page that says so.
  if (state.gone) location.reload();
  if (isReferee() && !state.viewAs && !location.hash && !history.state) await resumeView();
  subscribe(() => {
    recover(state.behind);
    keepView(state.viewAs);
  });
  follow(`${battleName}/${token}`, {
    async onStamp(stamp) {
      // News of a change that this screen made comes while it is already reading.
      await loading;
      if (stamp !== state.stamp || state.gone) await refresh();
      await map.still().catch(() => {});
    },
    onLink: (streaming) => streaming !== state.streaming && update({ streaming }),
  });
}

// Keeps the store in step with the server, through changes, outages and looks at other turns.
import { follow } from "../live.js";
import { ifRefused, latest, pause, Refused, refusedWith } from "../requests.js";
import { book } from "../rules.js";
import { forget, recall, remember } from "../storage.js";
import { same } from "../store.js";
import { toast } from "../ui/dialogs.js";
import { scrollToShow } from "../ui/parts.js";
import { REFEREE, SPECTATOR } from "../words.js";
import { map } from "./battle-map.js";
import { BATTLE, doubtRequests, IS_BARE_LINK, read, showAddress, submit, TOKEN } from "./seat.js";
import { focused } from "./ships.js";
import { eyes, isReferee, state, update, viewer, watch } from "./store.js";

const RETRY_MS = 1000;
const PATIENCE_MS = 30_000;
const LAST_SEAT = `seat-${BATTLE}`;

// It enters the store only with its view, so that no view is ever shown under another's name.
/** @type {Pick<typeof state, "viewAs" | "past">} */
const wanted = { viewAs: new URLSearchParams(location.search).get("as"), past: null };
let loading = Promise.resolve();
let aboutFor = "";

/** @type {(signal: AbortSignal, known?: typeof state.status) => Promise<void>} */
async function load(signal, known = state.status) {
  const { viewAs, past } = wanted;
  const query = { ...map.wanted(), as: eyes(known, viewAs), turn: past };
  const focus = focused();
  const drawn = state.view?.turn ?? -1;
  const { svg, ...battle } = await read("", { ...query, focus, drawn }, signal);
  const { status, view, notices } = battle;
  if (eyes(status, viewAs) !== query.as) return load(signal, status);
  // Sides and goals come to light with their ships.
  const met = JSON.stringify([query.as, view.sides, view.ships.map(({ name }) => name)]);
  const about =
    met === aboutFor ? state.about : await read("/about", { as: query.as, turn: past }, signal);
  aboutFor = met;
  map.grid = about.grid;
  Object.assign(book, about);
  const isPast = past !== null && past < status.turn;
  if (!isPast && wanted.past === past) wanted.past = null;
  const news = state.notices && query.as === eyes() ? notices.slice(state.notices.length) : [];
  const wrecked = view.ships.some((ship) => ship.name === state.ship && ship.disabled);
  // Said first, so that a handover which the same news brings about can take it away.
  if (news.length) toast(news.map(({ text }) => text).join(" "));
  update({
    ...battle,
    about,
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
  // A request may be dropped without a word; but if the work is just slow, it gets longer next time.
  for (let patience = PATIENCE_MS; ; ) {
    const signal = AbortSignal.timeout(patience);
    try {
      return await load(signal);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.status === 404) return update({ gone: true });
      // A view that cannot be had must not shut its asker out of their own, nor show the referee's.
      const viewAs = error.status === 422 && wanted.viewAs ? SPECTATOR : null;
      if ([403, 422].includes(error.status)) Object.assign(wanted, { viewAs, past: null });
      if (signal.aborted) patience *= 2;
      update({ behind: true });
      await pause(RETRY_MS);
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

let acting = Promise.resolve();

/** Resolves once this screen shows its own last change, whose guard the next one needs. */
export const settled = () => acting.catch(() => {});

/** Make a change, guarded by what this screen last saw, and then show how things stand. */
export function act(path = "", body = {}) {
  acting = settled()
    .then(() => submit(path, { guard: state.status.guard, ...body }))
    .then(refresh, async (error) => {
      const reading = refresh();
      if (refusedWith(error, 409)) await reading;
      throw error;
    });
  return acting;
}

/** @type {(of: unknown, path: string, body: object) => Promise<boolean>} A form keeps its refusal. */
export function actOnForm(of, path, body) {
  const refused = ifRefused(({ faults }) => {
    update({ refusal: { of, faults } });
    // The form may be longer than the panel.
    scrollToShow("#pane .fault");
    return false;
  }, 422);
  return act(path, body).then(() => true, refused);
}

async function recover() {
  if (state.behind) await pause(RETRY_MS);
  if (state.behind) await refresh();
}

/** A reload comes back to the same view, and so does Resume on the home page. */
function keepView() {
  showAddress(state.status.seat, state.viewAs);
  remember(LAST_SEAT, viewer());
}

watch(() => [state.behind], recover);
watch(() => [state.viewAs], keepView);

/** The referee's link, opened with no view named, must not show a host who is playing the secrets. */
async function resumeView() {
  const { auto_turn, sides } = state.status;
  const people = sides.filter((side) => !side.captain);
  const alone = people.length === 1 && sides.length > 1 ? people[0].name : null;
  const seat = recall(LAST_SEAT) ?? alone ?? (auto_turn ? null : REFEREE);
  if (seat !== REFEREE) await look({ viewAs: seat ?? SPECTATOR });
  if (!seat) toast("This is the shared screen. Choose your own seat under View, at the top.");
}

/** Read the battle, and follow it from then on. Resolves to whether the link opens a seat. */
export async function connect() {
  if (TOKEN) await refresh();
  if (!state.status) return false;
  if (isReferee() && IS_BARE_LINK) await resumeView();
  follow(`${BATTLE}/${TOKEN}`, {
    async onStamp(stamp) {
      // News of a change that this screen made comes while it is already reading.
      await loading;
      if (stamp !== state.stamp || state.gone) await refresh();
      await map.still();
    },
    onLink(streaming) {
      if (streaming === state.streaming) return;
      if (streaming) doubtRequests();
      update({ streaming });
    },
  });
  return true;
}

/** An earlier release kept this setting in the browser. */
export async function upgradeOneScreen() {
  if (!isReferee() || !recall(`one-screen-${BATTLE}`)) return;
  await act("/one-screen", { on: true });
  forget(`one-screen-${BATTLE}`);
}

/** @param {unknown} of A roll's or a question's id, or an edit's value. */
export const faultsOf = (of) => (state.refusal?.of === of && state.refusal?.faults) || [];

// The draft that is open, and every way of changing it. It needs no browser.
//
// A change holds the whole draft as it is to be, so sending it twice does no harm. If the file was
// changed elsewhere meanwhile, the server keeps both, and this page goes on with its own.
import { ChangeQueue } from "../queue.js";
import { ifRefused, latest, Refused, uniqueId } from "../requests.js";
import { createStore, same } from "../store.js";

/**
 * @typedef {Record<"ships" | "landmarks" | "victory" | "orders", Values[]>} Lists
 * @typedef {Lists & {missiles: Record<string, Values>, house_rules: Values}} Tables As they were
 *   typed, so they may lack any key and hold anything.
 * @typedef {Required<Pick<Api.Draft, "captains" | "allies" | "neutral">>} Sides
 * @typedef {Omit<Api.Draft, keyof Tables> & Tables & Sides} Draft
 * @typedef {{toml: string, draft: Draft | null}} Contents The draft is written into that text.
 * @typedef {Contents & {name: string, version: string, faults: Api.FaultJson[]}} DraftFile
 * @typedef {Contents & {edit?: number, id?: string}} Edit `edit` counts a tab's edits.
 * @typedef {{words: string, lost?: string[], undo?: () => unknown}} Notice
 *
 * @typedef {Edit & {name: string, version: string, tab: string, before?: Edit}} HeldEdit
 * A tab's last edit, kept in the browser until it is saved. The one `before` it was sent, but not
 * answered.
 *
 * @typedef {object} Surroundings
 * @property {(method: string, url: string, body?: unknown) => Promise<DraftFile>} send
 * @property {{read: () => Record<string, HeldEdit> | null, write: (held: unknown) => boolean}} shelf
 * @property {(message: string) => void} warn
 * @property {(name: string) => void} onSaved
 * @property {() => Promise<void>} [wait] The pause before another attempt to save.
 */

/** @type {Draft} */
const EMPTY = {
  rules: "",
  allies: [],
  neutral: [],
  captains: {},
  victory: [],
  house_rules: {},
  missiles: {},
  landmarks: [],
  ships: [],
  orders: [],
};

/** @type {DraftFile} */
const NO_FILE = { name: "", version: "", toml: "", draft: null, faults: [] };

/** @type {(name: string) => `/api/drafts/${string}`} */
export const draftUrl = (name) => `/api/drafts/${encodeURIComponent(name)}`;

/** @type {(around: Surroundings, tab: string, held?: HeldEdit) => boolean} */
const hold = ({ shelf }, tab, held) => shelf.write({ ...shelf.read(), [tab]: held });

/** @type {(around: Surroundings, edit: HeldEdit) => Promise<DraftFile>} */
async function save({ send, warn, onSaved }, { name, version, tab, edit, toml, draft }) {
  const saved = await send("PUT", draftUrl(name), { version, tab, edit, toml, draft });
  if (saved.name !== name)
    warn(`This draft was changed elsewhere. Both are kept: yours is now ${saved.name}.toml.`);
  onSaved(saved.name);
  // The server would respell what was typed, under the hand of someone who is still typing.
  return { ...saved, draft: draft ?? saved.draft };
}

/** @param {Surroundings} around */
export const warnOfUnsaved = ({ warn }) =>
  ifRefused(({ message }) => warn(`A draft in this browser is not saved. ${message}`));

/** @param {Surroundings} around Save the edits that other pages have left unsaved. */
export async function saveHeldEdits(around) {
  for (const { before, ...last } of Object.values(around.shelf.read() ?? {})) {
    const isLatest = () => around.shelf.read()?.[last.tab]?.edit === last.edit;
    try {
      const { name, version } = before ? await save(around, { ...last, ...before }) : last;
      if (isLatest()) hold(around, last.tab, { ...last, name, version });
      await save(around, { ...last, name, version });
      if (isLatest()) hold(around, last.tab);
    } catch (error) {
      warnOfUnsaved(around)(error);
    }
  }
}

/** @type {(around: Surroundings, onUpdate: () => void) => ChangeQueue<DraftFile, Edit>} */
function createQueue(around, onUpdate) {
  const tab = uniqueId();
  let edits = 0;
  /** @type {(Edit & {id: string})[]} */
  let waiting = [];
  /** @type {string | undefined} It may have been saved, so it goes again before any later edit. */
  let unanswered;
  /** @type {DraftFile | undefined} The queue writes to its shelf before it takes in an answer. */
  let justSaved;
  /** @type {ChangeQueue<DraftFile, Edit>} */
  const queue = new ChangeQueue({
    saved: NO_FILE,
    apply: (file, /** @type {Edit} */ { toml, draft }) => ({ ...file, toml, draft }),
    invert: ({ toml, draft }) => ({ toml, draft }),
    pick: (all) => all.slice(0, 1),
    replaces: (_, /** @type {Edit} */ older) => older.id !== unanswered,
    async send([edit], { name, version }) {
      unanswered = edit.id;
      try {
        justSaved = await save(around, { ...edit, name, version, tab });
        return justSaved;
      } catch (error) {
        if (error instanceof Refused && !error.isPassing) unanswered = undefined;
        throw error;
      }
    },
    shelf: {
      read: () => waiting,
      write(changes) {
        waiting = (changes ?? []).map((change) => ({ edit: ++edits, ...change }));
        const { name, version } = justSaved ?? queue.saved;
        justSaved = undefined;
        const [last, before] = waiting.toReversed();
        return hold(around, tab, last && { ...last, name, version, tab, before });
      },
    },
    onUpdate,
    wait: around.wait,
  });
  return queue;
}

/**
 * @template {{}} More
 * @param {Surroundings} around
 * @param {More} more Whatever else the page keeps in its store.
 */
export function createDraftStore(around, more) {
  const store = createStore({
    ...more,
    /** The file as it is to be, and as it was last saved. */
    file: NO_FILE,
    saved: NO_FILE,
    draft: EMPTY,
    /** Whether the file is shown as text. One that the forms cannot show always is. */
    asText: false,
    /** Why the last edit is not in the file. */
    unsaved: "",
    canUndo: false,
    /** @type {Notice | null} What the last change took away. */
    notice: null,
    /** Counts the drafts that have been opened. */
    opened: 0,
  });
  const { state } = store;
  const queue = createQueue(around, publish);
  let mayBeBehind = false;
  /** @type {Promise<unknown>} */
  let turn = Promise.resolve();
  /** Whatever is typed in one visit to the text is one step for Undo. */
  let visit = {};

  function publish() {
    const { shown, saved, problem, undos } = queue;
    // Undo would not bring back a file that had to be mended as text.
    state.canUndo = Boolean(undos[0]?.changes.at(-1)?.draft);
    state.asText ||= Boolean(shown.name) && !shown.draft;
    state.unsaved = problem?.message ?? "";
    Object.assign(state, { file: shown, saved, draft: shown.draft ?? state.draft });
    store.update();
    if (mayBeBehind && !queue.waiting.length) catchUp();
  }

  /** @type {(contents: Contents, notice?: Notice | null, run?: unknown) => void} */
  function commit(contents, notice = null, run = undefined) {
    if (contents.toml === state.file.toml && same(contents.draft, state.file.draft)) return;
    state.notice = notice;
    queue.add([contents], { run });
  }

  /** @param {() => Promise<unknown>} work Done after any such work that is waiting. */
  function inTurn(work) {
    const done = turn.then(work);
    turn = done.catch(() => {});
    return done;
  }

  /** Resolve once every edit is in the file, or reject with the reason why one is not. */
  async function allSaved() {
    while (queue.waiting.length) {
      await queue.flush();
      if (queue.problem) throw queue.problem;
    }
  }

  /** @param {DraftFile} file */
  function show(file) {
    state.notice = null;
    queue.undos = [];
    queue.receive(file);
  }

  /** Follow what another tab or program has done to the file, once this tab's edits are saved. */
  const catchUp = latest(async () => {
    const { saved } = queue;
    mayBeBehind = queue.waiting.length > 0;
    if (mayBeBehind || !saved.name) return;
    const file = await around.send("GET", draftUrl(saved.name)).catch(() => {});
    if (queue.waiting.length || queue.saved !== saved) catchUp();
    else if (file && file.version !== saved.version) show(file);
  });

  return {
    ...store,
    allSaved,
    catchUp,
    /** Whether closing the page now would lose an edit. */
    isAtRisk: () => queue.waiting.length > 0 && !queue.isKept,

    /**
     * Replace the draft. A list that a form has emptied and left out is put back.
     * @param {Values} draft
     * @param {{notice?: Notice | null, run?: unknown}} [how] Edits of one `run` are undone together.
     */
    edit(draft, { notice, run } = {}) {
      const lacking = Object.entries(EMPTY).filter(([key]) => !(key in draft));
      const whole = /** @type {Draft} */ ({ ...draft, ...Object.fromEntries(lacking) });
      commit({ toml: state.file.toml, draft: whole }, notice, run);
    },

    /**
     * Have the server work out a change. If the draft is edited meanwhile, it is asked again.
     * @param {(file: Contents) => Promise<Contents & {notice?: Notice | null}>} workOut
     */
    change: (workOut) =>
      inTurn(async () => {
        for (;;) {
          const from = state.file;
          const { toml, draft, notice } = await workOut(from);
          const unchanged = from.draft ? from.draft === state.file.draft : from === state.file;
          if (unchanged) return commit({ toml, draft }, notice);
        }
      }),

    undo: () =>
      inTurn(async () => {
        if (!state.canUndo || state.asText) return;
        state.notice = null;
        queue.undo();
      }),

    /** @param {string} toml */
    type(toml) {
      // A box that is cleared on the way to being filled does not empty the file.
      if (toml.trim()) commit({ toml, draft: null }, null, visit);
    },

    /** @param {boolean} asText The text stays, if the forms cannot show it. */
    showAsText: (asText) =>
      inTurn(async () => {
        await allSaved();
        visit = {};
        Object.assign(state, { asText, notice: null });
        publish();
      }),

    /** @param {() => Promise<DraftFile>} fetchFile Called once this draft is safe to leave. */
    open: (fetchFile) =>
      inTurn(async () => {
        await allSaved();
        const file = await fetchFile();
        await allSaved();
        Object.assign(state, { asText: false, opened: state.opened + 1 });
        show(file);
      }),
  };
}

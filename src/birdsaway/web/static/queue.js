// The queue in which changes wait for the server. It needs no browser.
//
// A change is plain data that names its object by identity and says what the object becomes, so
// applying or sending it twice does no harm. What a page shows is what the server last had, with
// every waiting change applied.
import { latest, pause, Refused, uniqueId } from "./requests.js";

const RETRY_MS = 1000;
const MOST_UNDOS = 100;

/**
 * Where waiting changes are kept, so that they outlast the page. Tabs may share one.
 * `write` says whether they will last.
 * @template T
 * @typedef {{read: () => Kept<T>[] | null, write: (changes: Kept<T>[] | null) => boolean}} Shelf
 */
/** @template Change @typedef {Change & {id: string}} Kept */

/**
 * @template Data, Change
 * @typedef {object} QueueOptions
 * @property {Data} saved What the server has.
 * @property {(data: Data, change: Change) => Data} apply Must leave `data` as it is.
 * @property {(data: Data, change: Change) => Change} [invert] The change that takes `change`
 *   back. Without it, the queue keeps no steps for Undo.
 * @property {(changes: Kept<Change>[], saved: Data) => Promise<Data | null>} send
 *   Resolves to what the server then has; or to null, to leave them waiting and pick again.
 *   It is called again if the server does not answer.
 * @property {Shelf<Change>} shelf
 * @property {() => void} onUpdate Called when anything that the queue shows has changed.
 * @property {(waiting: Kept<Change>[]) => Kept<Change>[]} [pick] What goes next, if not all.
 * @property {(newer: Change, older: Change) => boolean} [replaces] Whether the older need not go.
 * @property {() => Promise<void>} [wait] The pause before another attempt.
 */

/** @template Data, Change */
export class ChangeQueue {
  /** @type {Kept<Change>[]} */
  waiting = [];
  /** @type {Refused | null} Why the last attempt to send failed. */
  problem = null;
  /** Whether what is waiting would outlast the page. */
  isKept = true;
  /** @type {{changes: Change[], words: string, run?: unknown}[]} What Undo would do, last first. */
  undos = [];
  #options;
  #retrying = false;

  /** @param {QueueOptions<Data, Change>} options */
  constructor(options) {
    this.#options = options;
    this.saved = options.saved;
    this.waiting = this.#read();
    /** What is saved, with every waiting change applied. */
    this.shown = this.waiting.reduce(options.apply, this.saved);
  }

  /**
   * Apply changes at once, as one step for Undo, and start sending them.
   * @param {Change[]} changes
   * @param {{words?: string, run?: unknown}} [step] `words` say what was done. Steps that follow
   *   one another with the same `run`, such as the letters of a word, are undone together.
   */
  add(changes, { words = "", run } = {}) {
    const { apply, invert } = this.#options;
    const continued = run !== undefined && this.undos[0]?.run === run;
    const back = continued ? [...this.undos[0].changes] : [];
    let data = this.#read().reduce(apply, this.saved);
    for (const change of changes) {
      if (invert) back.unshift(invert(data, change));
      data = apply(data, change);
    }
    const earlier = this.undos.slice(continued ? 1 : 0, MOST_UNDOS);
    if (invert) this.undos = [{ changes: back, words, run }, ...earlier];
    this.#enqueue(changes);
  }

  /** @type {(changes: Change[], words: string) => void} Add a step for what was done elsewhere. */
  offerUndo(changes, words) {
    this.undos = [{ changes, words }, ...this.undos];
    this.#options.onUpdate();
  }

  /** Take back the last step. */
  undo() {
    const [step, ...earlier] = this.undos;
    if (!step) return;
    // What is typed next starts a step of its own.
    this.undos = earlier.map(({ changes, words }) => ({ changes, words }));
    this.#enqueue(step.changes);
  }

  /** Take in what the server has now, and what other tabs have left on the shelf. */
  receive(saved = this.saved) {
    this.saved = saved;
    this.waiting = this.#read();
    this.shown = this.waiting.reduce(this.#options.apply, saved);
    if (!this.waiting.length) this.problem = null;
    this.#options.onUpdate();
  }

  /** @param {{id: string}[]} changes Stop waiting to send these. */
  drop(changes, saved = this.saved) {
    this.#write(this.#read().filter(({ id }) => !changes.some((each) => each.id === id)));
    this.receive(saved);
  }

  /**
   * Send what is waiting. Resolves when it has gone, or when `problem` says why not. With no
   * answer the queue tries again by itself; what is refused waits for the next change.
   */
  flush = latest(async () => {
    const { pick = (all) => all, send } = this.#options;
    try {
      for (let next = pick(this.#read()); next.length; next = pick(this.#read())) {
        const saved = await send(next, this.saved);
        this.problem = null;
        if (saved !== null) this.drop(next, saved);
      }
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.problem = error;
      if (error.isPassing) this.#retry();
      this.receive();
    }
  });

  async #retry() {
    if (this.#retrying) return;
    this.#retrying = true;
    await (this.#options.wait?.() ?? pause(RETRY_MS));
    this.#retrying = false;
    await this.flush();
  }

  /** @param {Change[]} changes */
  #enqueue(changes) {
    let waiting = this.#read();
    for (const change of changes) {
      const others = waiting.filter((older) => !this.#options.replaces?.(change, older));
      waiting = [...others, { ...change, id: uniqueId() }];
    }
    this.#write(waiting);
    this.receive();
    this.flush();
  }

  #read() {
    return this.#options.shelf.read() ?? [];
  }

  /** @param {Kept<Change>[]} waiting */
  #write(waiting) {
    this.isKept = this.#options.shelf.write(waiting.length ? waiting : null);
  }
}

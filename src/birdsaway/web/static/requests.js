// What requests have in common. Nothing here needs a browser.

/** The server said no; or, with a `status` of 0, it did not answer. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {Fault[]} faults
   */
  constructor(status, faults) {
    super(faults.map((fault) => fault.message).join(" "));
    this.status = status;
    this.faults = faults;
  }

  /** Whether the same request may well succeed later. */
  get isPassing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** @type {(error: unknown, status: number) => error is Refused} */
export const refusedWith = (error, status) => error instanceof Refused && error.status === status;

/** @type {(status: number, message: string, path?: Path) => Refused} */
export const failure = (status, message, path = []) => new Refused(status, [{ message, path }]);

/**
 * Make a `catch` handler for refusals, or only for those of one `status`. Other errors pass on.
 * @type {<T>(handle: (error: Refused) => T, status?: number) => (error: unknown) => T}
 */
export const ifRefused = (handle, status) => (error) => {
  if (error instanceof Refused && error.status === (status ?? error.status)) return handle(error);
  throw error;
};

/** @type {(milliseconds: number) => Promise<void>} */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Make a name that no other tab or change has. `randomUUID` is missing over plain HTTP. */
export const uniqueId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * Wrap a job so that one runs at a time, and calls made meanwhile become one more run.
 * It fails only if the last run does.
 * @type {<Args extends unknown[]>(job: (...args: Args) => unknown) => (...args: Args) => Promise<void>}
 */
export function latest(job) {
  /** @type {Promise<void> | null} */
  let running = null;
  /** @type {Parameters<typeof job> | null} */
  let waiting = null;
  async function drain() {
    try {
      while (waiting) {
        const args = waiting;
        waiting = null;
        try {
          await job(...args);
        } catch (error) {
          if (!waiting || !(error instanceof Refused)) throw error;
        }
      }
    } finally {
      running = null;
    }
  }
  return (...args) => {
    waiting = args;
    running ??= drain();
    return running;
  };
}

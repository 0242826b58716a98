// A page keeps all that it knows in one store, and is drawn from it.

/**
 * @template {{}} State
 * @param {State} state
 */
export function createStore(state) {
  /** @type {{tell: (state: State) => void, told: number}[]} */
  const subscribers = [];
  let updates = 0;
  let telling = false;
  /** @param {(state: State) => void} tell Called after every update, in order. */
  const subscribe = (tell) => void subscribers.push({ tell, told: updates });
  const nextToTell = () => subscribers.find(({ told }) => told < updates);
  return {
    /** Always the same object, so that a module may keep it. Change it through `update`. */
    state,
    subscribe,
    /** @type {(...args: Parameters<typeof effect>) => void} Subscribe an `effect`. */
    watch: (inputs, job) => subscribe(effect(inputs, job)),
    /**
     * Change the state, and tell the subscribers before returning. An update made meanwhile, as
     * when drawing takes away a half-typed box, is told to them afterwards.
     * @param {Partial<State>} [changes]
     */
    update(changes) {
      Object.assign(state, changes);
      updates++;
      if (telling) return;
      telling = true;
      try {
        for (let next = nextToTell(); next; next = nextToTell()) {
          next.told = updates;
          next.tell(state);
        }
      } finally {
        telling = false;
      }
    },
  };
}

/** @type {(one: unknown, other: unknown) => boolean} Compare plain data. */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(table: Values, keys: string[]) => Values} */
export const without = (table, keys) =>
  Object.fromEntries(Object.entries(table).filter(([key]) => !keys.includes(key)));

/** @type {<T>(items: T[], item: T, on: boolean) => T[]} Copy a list, with an item in it or out. */
export const toggled = (items, item, on) =>
  items.filter((each) => each !== item).concat(on ? [item] : []);

/**
 * Make a subscriber that runs `job` whenever one of its `inputs` is no longer the same object.
 * Requests and the map follow the store in this way, so that no view has to start them.
 * @type {(inputs: () => unknown[], job: () => unknown) => () => void}
 */
export function effect(inputs, job) {
  /** @type {unknown[] | undefined} */
  let last;
  return () => {
    const now = inputs();
    if (last?.length === now.length && last.every((each, index) => each === now[index])) return;
    last = now;
    job();
  };
}

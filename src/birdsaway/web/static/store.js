// A page keeps all that it knows in one store, and is drawn from it.

/**
 * @template {{}} State
 * @param {State} state
 */
export function createStore(state) {
  /** @type {((state: State) => void)[]} */
  const subscribers = [];
  return {
    /** Always the same object, so that a module may keep it. Change it through `update`. */
    state,
    /** @param {(state: State) => void} draw Called after every update. */
    subscribe(draw) {
      subscribers.push(draw);
    },
    /** @param {Partial<State>} [changes] */
    update(changes) {
      Object.assign(state, changes);
      for (const draw of subscribers) draw(state);
    },
  };
}

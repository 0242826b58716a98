// Waiting for a page, with no fixed pauses.
import assert from "node:assert/strict";

const PATIENCE_MS = Number(process.env.BIRDSAWAY_PATIENCE_MS ?? 30_000);
// For changes that no page hears of, such as those to a file.
const LOOK_AGAIN_MS = 100;

const waiting = new Set();

/** Say that a page may have changed. */
export function stir() {
  for (const wake of waiting) wake();
}

const nextStir = () =>
  new Promise((resolve) => {
    const timer = setTimeout(wake, LOOK_AGAIN_MS);
    function wake() {
      clearTimeout(timer);
      waiting.delete(wake);
      setImmediate(resolve);
    }
    waiting.add(wake);
  });

/** Try until the assertions in `attempt` hold, and return what it does. */
export async function eventually(attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof assert.AssertionError)) throw error;
      if (Date.now() > deadline) throw new Error(error.message);
    }
    await nextStir();
  }
}

/** Wait until `look` gives what is wanted. */
export const becomes = (look, wanted) =>
  eventually(async () => assert.deepEqual(await look(), wanted));

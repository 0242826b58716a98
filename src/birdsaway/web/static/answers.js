// Answers from the server that follow a store, so that no view has to ask. It needs no browser.
import { ifRefused, latest } from "./requests.js";

const RETRY_MS = 2000;

/**
 * Ask a question whenever its `subject` or one of its `inputs` changes, and update the store with
 * each answer. While there is no subject, nothing is asked.
 *
 * The last answer stands while a newer one is on its way, or the server is down, but never for
 * another subject.
 * @template Value
 * @param {{watch: (inputs: () => unknown[], job: () => void) => void, update: () => void}} store
 * @param {{subject: () => unknown, inputs?: () => unknown[], ask: () => Promise<Value>}} question
 */
export function follow(store, { subject, inputs = () => [], ask }) {
  /** @type {{subject?: unknown, value?: Value, faults?: Fault[]}} */
  let last = {};
  let changes = 0;
  let asking = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let retry;
  const current = () => (last.subject === subject() ? last : {});

  const load = latest(async () => {
    clearTimeout(retry);
    if (!subject()) return;
    const asked = changes;
    /** @type {typeof last} */
    const answer = { subject: subject() };
    const refused = ifRefused(({ faults, isPassing, status }) => {
      answer.faults = faults;
      if (isPassing && status !== 500) retry = setTimeout(load, RETRY_MS);
      return isPassing ? current().value : undefined;
    });
    answer.value = await ask().catch(refused);
    if (asked !== changes) return;
    last = answer;
    store.update();
  });

  function askAgain() {
    changes++;
    asking = load();
  }

  store.watch(() => [subject(), ...inputs()], askAgain);
  return {
    get value() {
      return current().value;
    },
    /** Why the question was last refused. */
    get faults() {
      return current().faults ?? [];
    },
    /** Resolve once the question as it now stands has been answered or refused. */
    settled: () => asking,
  };
}

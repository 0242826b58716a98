// What this browser remembers. Where site storage is blocked or full, it lasts as long as the page.

/** @type {Map<string, string | null>} Changes that the browser would not keep. */
const unsaved = new Map();
const PREFIX = "birdsaway-";

/** @type {(key: string) => any} Return what was remembered, or null. */
export function recall(key) {
  try {
    const text = unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(PREFIX + key);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * Keep anything that JSON can hold; null forgets the key. Return whether that will outlast the page.
 * @type {(key: string, value: unknown) => boolean}
 */
export function remember(key, value) {
  const text = value == null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/**
 * Move something that the first release kept, under a key with no prefix.
 * @param {string} key
 * @param {(value: any) => boolean} keep Remembers it anew, and says whether that will last.
 */
export function migrate(key, keep) {
  try {
    const value = JSON.parse(localStorage.getItem(key) ?? "null");
    if (value && keep(value)) localStorage.removeItem(key);
  } catch {
    // Storage is blocked, or holds something that no page of ours wrote.
  }
}

/** @param {string} key */
export const forget = (key) => remember(key, null);

/** @param {string} key Where a queue keeps its waiting changes. */
export const shelf = (key) => ({
  read: () => recall(key),
  write: (/** @type {unknown} */ value) => remember(key, value),
});

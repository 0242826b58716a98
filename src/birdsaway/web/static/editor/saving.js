// Getting drafts into the data folder. An edit waits in the browser until the table has saved it.
import { post, send } from "../api.js";
import { toast } from "../dom.js";
import { forget, recall, remember } from "../storage.js";

/**
 * @typedef {object} Edit
 * @property {string} name The draft's.
 * @property {string} version Of its file, as last seen.
 * @property {string} toml
 * @property {object | null} draft
 * @property {string} tab
 * @property {number} edit How many edits the tab has made.
 */

/** @param {string} name */
export const draftUrl = (name) => `/api/drafts/${encodeURIComponent(name)}`;

/** @returns {Record<string, Edit>} The latest unsaved edit of each tab. */
const waiting = () => recall("unsaved") ?? {};

/**
 * @param {Edit} edit
 * @returns {boolean} Whether it would outlast the page.
 */
export const hold = (edit) => remember("unsaved", { ...waiting(), [edit.tab]: edit });

/** @param {Edit} edit */
export async function saveEdit({ name, ...edit }) {
  const saved = await send("PUT", draftUrl(name), edit);
  const { [edit.tab]: held, ...others } = waiting();
  if (held?.edit === edit.edit) remember("unsaved", others);
  return saved;
}

/** Save what closed pages left unsaved, and the drafts that this browser alone holds. */
export async function bringIn() {
  /** @param {Error} error */
  const complain = (error) => toast(`A draft in this browser is not saved. ${error.message}`, true);
  for (const edit of Object.values(waiting())) {
    await saveEdit(edit).then(({ name }) => {
      if (name !== edit.name) toast(`Edits left unsaved are in a draft of their own, ${name}.`);
    }, complain);
  }
  await bringInBrowserDrafts().catch(complain);
}

/** Version 0.1 kept a current draft and a shelf of earlier ones, in the browser alone. */
async function bringInBrowserDrafts() {
  for (const { draft } of (recall("shelf") ?? []).toReversed())
    await post("/api/drafts", { draft });
  forget("shelf");
  const draft = recall("draft");
  if (draft) remember("draft-name", (await post("/api/drafts", { draft })).name);
  forget("draft");
  forget("worked");
}

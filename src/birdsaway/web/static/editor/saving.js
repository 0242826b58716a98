// What the draft's store needs of the browser, and saving the drafts that the browser holds.
import { post, send } from "../api.js";
import { Refused } from "../requests.js";
import { forget, recall, remember, shelf } from "../storage.js";
import { toast } from "../ui/dialogs.js";
import { saveHeldEdits } from "./draft-store.js";

/** Carries the name of each draft that is saved. */
export const otherTabs = new BroadcastChannel("drafts");

/** @type {import("./draft-store.js").Surroundings} */
export const browser = {
  send,
  shelf: shelf("unsaved"),
  warn: (message) => toast(message, true),
  onSaved: (name) => otherTabs.postMessage(name),
};

/** @param {string} name */
export const editorLink = (name) => `/editor?${new URLSearchParams({ draft: name })}`;

/** Save what closed pages left unsaved, and the drafts that this browser alone holds. */
export async function bringIn() {
  await saveHeldEdits(browser);
  try {
    await bringInBrowserDrafts();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    browser.warn(`A draft in this browser is not saved. ${error.message}`);
  }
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

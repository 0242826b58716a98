// What the draft's store needs of the browser, and saving the drafts that the browser holds.
import { post, send } from "../api.js";
import { forget, recall, remember, shelf } from "../storage.js";
import { toast } from "../ui/dialogs.js";
import { saveHeldEdits, warnOfUnsaved } from "./draft-store.js";

/** Carries the name of each draft that is saved. */
export const otherTabs = new BroadcastChannel("drafts");

/** @type {import("./draft-store.js").Surroundings} */
export const browser = {
  send,
  shelf: shelf("unsaved"),
  warn: (message) => toast(message, true),
  onSaved: (name) => otherTabs.postMessage(name),
};

/** Save what closed pages left unsaved, and the drafts that this browser alone holds. */
export async function bringIn() {
  await saveHeldEdits(browser);
  await bringInBrowserDrafts().catch(warnOfUnsaved(browser));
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

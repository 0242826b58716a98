// Which battles are played by passing this screen round. That is this browser's own affair.
import { recall, remember } from "./storage.js";

/** @param {string} link Any seat's: the battle's name outlasts a new link. */
const key = (link) => `one-screen-${link.split("/")[2]}`;

/** @param {string} link */
export const isOneScreen = (link) => Boolean(recall(key(link)));

/** @type {(link: string, on: boolean) => boolean} */
export const setOneScreen = (link, on) => remember(key(link), on || null);

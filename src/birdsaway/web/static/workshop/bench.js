// The designs that lie side by side in the Designer. It needs no browser.
import { same } from "../store.js";

/**
 * @typedef {{id?: string, name: string, design?: Values}} Entry One with no `design` of its own
 *   stands for the scenario's design of that name, as it is now.
 * @typedef {{entry: Entry, id: string, title: string, design: Values}} Column
 */

const AT_FIRST = 2;

/**
 * Work out what the bench shows, beside the scenario's `owned` designs. It is kept from one scenario
 * to the next, so a copy that differs from one of those is never shown under its bare name.
 * @type {(kept: Entry[] | undefined, owned: Record<string, Values>, samples: Entry[]) => Column[]}
 */
export function columnsOf(kept, owned, samples) {
  const names = Object.keys(owned);
  const usable = kept?.filter(({ name, design }) => design || names.includes(name));
  const first = names.length ? names.map((name) => ({ name })) : samples;
  /** @type {Entry[]} */
  const entries = usable?.length || kept?.length === 0 ? (usable ?? []) : first.slice(0, AT_FIRST);
  return entries.map((entry) => {
    const { name, id = name, design = owned[name] } = entry;
    const differs = names.includes(name) && !same(design, owned[name]);
    return { entry, id, title: differs ? `${name} (your copy)` : name, design };
  });
}

// Directions by the clock. Twelve is up the map.

/** @import {XY} from "./types.js" */

const HOUR = Math.PI / 6;

/** @type {(from: XY, hour: number, length: number) => XY} */
export const toward = ([x, y], hour, length) => [
  x + length * Math.sin(hour * HOUR),
  y - length * Math.cos(hour * HOUR),
];

/** @type {(span: number[], step?: number) => number} To the nearest of so many steps an hour. */
export const hourOf = ([across, down], step = 1) =>
  (Math.round((Math.atan2(across, -down) / HOUR + 12) * step) % (12 * step)) / step || 12;

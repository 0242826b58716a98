// The server's types, where the page treats both games alike.

/** @import {SeatState, TurnView} from "#api" */
/**
 * @typedef {number[]} XY
 * @typedef {Omit<TurnView["ships"][number], "sheet"> & {sheet: Record<string, any>}} Ship
 * @typedef {TurnView["missiles"][number]} Missile
 * @typedef {Omit<TurnView, "ships"> & {ships: Ship[]}} View
 * @typedef {Omit<SeatState, "view"> & {view: View}} Battle
 * @typedef {{ship: string, [key: string]: any}} Order
 * @typedef {{missile: string, [key: string]: any}} Launch
 * @typedef {{kind: string, name?: string}} PieceName
 */

export {};

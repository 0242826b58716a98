// The types that most scripts use. This file is no module, so they need no import; nor do the
// server's, which are generated as `Api`. No page loads it.

/**
 * @typedef {import("./ui/tags.js").Tag} Tag
 * @typedef {Tag | Node | string | number | boolean | null | undefined | Children} Child
 * @typedef {Child[]} Children
 * @typedef {KeyboardEvent & {target: any, currentTarget: any, detail: any}} PageEvent
 * @typedef {(event: PageEvent) => unknown} Handler
 * @typedef {{[name: string]: Handler | string | number | boolean | null | undefined}} Attributes
 *
 * @typedef {Api.Field} Field
 * @typedef {Record<string, any>} Values What a form holds, as it was typed.
 * @typedef {(string | number)[]} Path
 * @typedef {Pick<Api.FaultJson, "message" | "path"> & Partial<Api.FaultJson>} Fault
 * @typedef {(field: Field, owner: Values, path: Path) => Promise<unknown>} Point
 *
 * @typedef {number[]} XY
 * @typedef {{kind: string, name: string, names: string[], side: string, xy: XY}} Piece
 * @typedef {{xy: XY, piece?: Piece, handle?: string}} Spot
 * @typedef {{move: (xy: XY) => unknown, drop: (xy: XY) => unknown}} Drag
 *
 * A ring and a handle keep their size on the screen. A handle can be dragged, by its `name`.
 * A ring that names a `ship` goes round its counter, wherever that is drawn.
 * @typedef {Omit<Api.Shape, "kind" | "points" | "at">} ShapeLook
 * @typedef {ShapeLook & {kind: string, points?: XY[], at?: XY, name?: string}} Shape
 *
 * The table treats both games alike.
 * @typedef {Omit<Api.TurnView["ships"][number], "sheet"> & {sheet: Values}} Ship
 * @typedef {Omit<Api.TurnView, "ships"> & {ships: Ship[]}} View
 * @typedef {Omit<Api.SeatState, "view"> & {view: View}} Battle
 * @typedef {Values & {ship: string}} Order
 * @typedef {{ship: string, side: string, turn: number}} ForShip What an answer was worked out for.
 * @typedef {{kind: string, name?: string, only?: string}} PieceName `only` names one of its keys.
 */
/** @template Call @typedef {Call extends keyof Api.Answers ? Api.Answers[Call] : unknown} Answer */
/** @template State @typedef {(changes?: Partial<State>) => void} Update */
/** @template T @typedef {(state: T, update: Update<T>, close: () => void) => Child} BoxView */

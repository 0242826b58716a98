// The shapes of what the server sends to the table, as far as the page reads them.

/**
 * @typedef {[number, number]} XY
 * @typedef {{name: string, side: string, xy: XY, vxy: XY, details: [string, string][]}} Piece
 * @typedef {Piece & {damage: number, hull: number, disabled: boolean,
 *   known?: Record<string, "unseen" | "bogey" | "identified">,
 *   sheet: {magazine?: Record<string, number>, by_hand?: boolean, profiles?: string[],
 *   brief?: Record<string, string | number | boolean>} & Course}} Ship
 * @typedef {{heading?: number, speed?: number}} Course
 * @typedef {Piece & {status: string, fate: string | null, adrift?: boolean}} Missile
 * @typedef {{rule: string, text: string, facts: {mark?: string}}} LogLine
 * @typedef {{turn: number, ships: Ship[], missiles: Missile[], bogeys: Piece[],
 *   landmarks: {name: string, xy: XY}[],
 *   sides: string[], allies: string[][], neutral: string[], events: LogLine[]}} View
 *
 * @typedef {{missile: string, target?: string, count?: number | string, toward?: unknown}} Launch
 * @typedef {{ship: string, launch?: Launch[], move_to?: unknown} & Course} Order
 *   Each game adds keys of its own.
 * @typedef {{name: string, ready: boolean, in_action: boolean, captain: string | null,
 *   real_dice: boolean, ask: string[]}} Side
 * @typedef {{burn?: Record<string, number>, nose?: number, attack?: boolean, standoff?: number,
 *   fire_at?: string[], stopped?: boolean}} Decision
 * @typedef {{name: string, words: string, xy: XY, default: Decision, coast_xy?: XY,
 *   most_burn?: number, targets?: string[]}} Item
 * @typedef {{id: string, side: string, rule: string, words: string, items: Item[],
 *   kind: "steer" | "attack" | "defence" | "stop"}} Question
 * @typedef {{id: string, roller: string, rule: string, purpose: string, count: number,
 *   sides: number}} Roll
 * @typedef {{winner: string | null, text: string}} Outcome
 *
 * @typedef {object} Status
 * @property {string} title
 * @property {string} seat
 * @property {number} turn
 * @property {number} turns
 * @property {boolean} open_ended
 * @property {string} guard
 * @property {boolean} locked
 * @property {boolean} revealed
 * @property {boolean} auto_turn
 * @property {boolean} playing_on
 * @property {boolean} referee_real_dice
 * @property {Side[]} sides
 * @property {Record<string, {source: "given" | "captain" | "scenario", orders: Order[]}>} orders
 * @property {Record<string, {ship: string, message: string, rule: string | null}[]>} order_faults
 * @property {Roll | null} roll
 * @property {Question | null} question
 * @property {[kind: string, label: string][]} choices
 * @property {boolean} stop_before_attacks
 * @property {boolean} before_attacks
 * @property {boolean} companion
 * @property {boolean} decided
 * @property {"turn" | "edit" | "rolling" | "end" | null} undo
 *
 * @typedef {object} Battle
 * @property {Status} status
 * @property {string} stamp Changes whenever the status does.
 * @property {Record<string, string>} guards
 * @property {Record<string, Order[]>} last_orders
 * @property {View} view
 * @property {{fields: Field[], shapes: Shape[]}[]} question_forms
 * @property {{side: string, text: string, gone: boolean}[]} counter_moves
 * @property {[string | null, string][]} headlines
 * @property {{turn: number, text: string}[]} notices
 * @property {(Outcome & {later?: Outcome & {turn: number, edited: boolean}}) | null} result
 *
 * @typedef {object} About
 * @property {string} rules
 * @property {string} game
 * @property {"hex" | "inch"} grid
 * @property {string} briefing
 * @property {[string, string][]} icons
 * @property {[string, string][]} goals
 * @property {[string, string][]} captains
 * @property {{rule: string, words: string}[]} house_rules
 * @property {import("../rules.js").Rule[]} changed_rules
 *
 * @typedef {import("../form.js").Field} Field
 * @typedef {{kind: string, style?: string}} Shape The rest is for shapes.js.
 * @typedef {{key: string, label: string, parts: [string, number][], most: number, rule: string}} Meter
 * @typedef {{words: string[], notes: string[], shapes: Shape[], meters: Meter[]}} Flight
 * @typedef {{view: View, ship: string}} ForShip What an answer was worked out for.
 * @typedef {ForShip & {fields: Field[], origins: [string, XY][],
 *   magazine: {name: string, count: number, words: string}[]}} OrderForm
 * @typedef {ForShip & {order: Order, faults: import("../api.js").Fault[], shapes: Shape[],
 *   meters: Meter[], advice: Record<string, string[]>, launches: Flight[]}} Preview
 * @typedef {{view: View, side: string, written: string, losses: string[], summary: string,
 *   final: boolean, contacts: {name: string, xy: XY, vxy: XY, words: string}[],
 *   ships: {name: string, side: string,
 *   friend: boolean, coasting: string, evading: string, words: string}[]}} Forecast
 * @typedef {{lan: boolean, in_browser: boolean, seats: {seat: string, link: string, qr: string}[]}} Links
 */

export {};

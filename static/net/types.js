/**
 * The shapes that the server sends. Rule parts add fields of their own, so the large ones stay open.
 *
 * @typedef {[number, number]} Point In the surface's unit: cm on the table, squares on a grid. y goes up.
 * @typedef {"gm" | "player" | "screen"} Role
 * @typedef {Record<string, any>} Json
 * @typedef {{type: string} & Json} Command A command, or a query: both are a type and its fields.
 *
 * @typedef {{code: string, text: string, rule?: string, by?: string, at?: Point} & Json} Remark
 *
 * @typedef {{legal: boolean, outcome: "done" | "refused" | "stopped" | "waiting", cost: number, left: number,
 *   path: Point[], reasons: Remark[], notes: Remark[], overridden?: boolean} & Json} Ruling
 *
 * @typedef {{id: string, name: string, side: string, pc: boolean, at: Point, facing: number, size: string,
 *   width: number, left: number, engaged_with: string[], defeated: boolean, prone: boolean, hidden: boolean,
 *   zone_active: boolean, effects: Json[], portrait: string | null} & Json} Model
 *
 * @typedef {{id: string, kind: string, points: Point[]} & Json} Wall
 * @typedef {{id: string, kind: string, points?: Point[], squares?: Point[]} & Json} Area
 * @typedef {{hash: string | null, x: number, y: number, width: number, height: number}} Picture
 * @typedef {{surface: "table" | "grid", width: number, height: number, walls: Wall[], terrain: Area[],
 *   lights: Json[], picture: Picture | null} & Json} GameMap
 *
 * @typedef {{id: string, code: string, model: string, text: string, yours: boolean, blocking: boolean,
 *   path?: Point[], reasons?: Remark[]} & Json} Prompt
 *
 * @typedef {{seq: number, lines: Remark[], who: {role: Role, seat: string | null, name: string}, overridden: boolean, undone: boolean,
 *   moves: {model: string, path: Point[]}[]} & Json} LogEntry
 *
 * @typedef {{id: string, name: string, online: boolean, models: string[]}} Seat
 *
 * @typedef {{seq: number, name: string, round: number | null, turn: string | null, turn_id: any, order: string[],
 *   active: string[], rules: Json, map: GameMap, models: Record<string, Model>, prompts: Prompt[], log: LogEntry[],
 *   you: {role: Role, seat: string | null, name: string, models: string[], sides: string[]}, seats: Seat[],
 *   claims: Record<string, string>, unit: {name: string, per: number}, can_undo: boolean, can_redo: boolean} & Json} View
 */

export {};

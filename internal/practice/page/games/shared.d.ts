// What the scripts here may import from the folder above, as "/boards/NAME.js".

/** From board.js. */
export const Board: new (card: HTMLElement, rows: number, cols: number, help: string) => Board;
/** From a game's own file. */
export const start: Game["start"];
/** From queens.js and patches.js. */
export const colours: string[];

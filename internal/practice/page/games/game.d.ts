// A game gets its board, in practice, on the page and in the tests of --play, from
// one script in this folder. The script has the game's name, and its exports are a Game.

/** [row, col], counted from 0. */
type Cell = [number, number];

/** A puzzle and the moves made in it, as JSON. It starts as a Round of package practice. */
interface Round {
  /** The game's JSON form. */
  puzzle: any;
  /** The player's marks, as in vision.Reading.Entries. */
  entries?: number[][];
  /** The colour, or "", that each cell has in the player's picture. */
  colours?: string[][];
  /** Whatever else the game saves. */
  [more: string]: any;
}

interface Game {
  /** The game's emblem, in a box of 48 by 48. */
  icon: Shape[];
  /** Shows a round in the card. The round is the game's own copy. */
  start(card: HTMLElement, round: Round, table: Table): Play;
  /** Says what a cell holds, for a screen reader. A game with no Board gets its active row. */
  describe(round: Round, cell: Cell): string;

  /** Says how the game is played, if it has no Board to say so. */
  instructions?: string;
  /** Returns what to add to the round so that it shows an answer. Without it, the server draws one. */
  solved?(round: Round, answer: number[][]): Partial<Round>;
  /** Says each move of an answer that is a list of moves, made from where the round stands. */
  narrate?(round: Round, answer: number[][]): string[];
  /** Returns what check and hint are to judge. The default is the round's puzzle and entries. */
  position?(round: Round): Position;
  /** Returns the colours that the board has when the round gives none, so that hints can name them. */
  colours?(round: Round): string[][];
  /** Returns the rows of keys that a phone must show. They go to Table.onKey. */
  keys?(round: Round): Key[][];
  /** Gives a hint, from level 1 to 3, in a practice game for which the server has none. */
  hint?(round: Round, level: number, active: number): string;
  /** Returns the tools that mend a misread board. Without them it is mended as text. */
  tools?(round: Round): Tool[];
  /** Returns the parts of a puzzle that the editor shows as text. */
  fields?(round: Round): Field[];
  /** Returns a letter to show in a cell while it is mended, where colour alone would tell. */
  tag?(round: Round, cell: Cell): string;
  /** The colours that replace the board's own in a dark page. */
  dark?: Theme;
}

/** Gives the type of one export, as in Export["keys"]. */
type Export = Required<Game>;

/** What a game may ask of whoever shows it. */
interface Table {
  /** Reports whether a move may be made. Ask once for each move. */
  takes(): boolean;
  /** Says that the game's own rules are met. */
  win(): void;
  /** Set this to get each key, by its name in KeyboardEvent.key. */
  onKey?: (key: string) => void;
}

/** A round that is on show. */
interface Play {
  /** With a board, the keyboard, screen readers and hints reach each cell. */
  board?: Board;
  /** Returns what to add to the round so that start resumes it. Undo and reload rest on this. */
  save(): Partial<Round>;
  /** Returns the row that is being typed in, if there is no board. */
  active?(): number;
}

interface Position {
  puzzle: any;
  entries?: number[][];
  /** The rows of an answer that is a list, as far as they are played. */
  moves?: number[][];
  /** The puzzle that is left to solve, once moves have changed the board. */
  rest?: any;
}

/** An SVG path. */
interface Shape {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
}

interface Key {
  key: string;
  label: string;
  /** What a screen reader says, if not the label. */
  name?: string;
}

interface Tool {
  name: string;
  /** The button shows this in place of the name. */
  label?: string;
  colour?: string;
  /** The tool is used on the side between two cells. */
  between?: boolean;
  /** The tool needs a typed value, and this is the first one. */
  value?: string;
  /** Changes the round. With between, there are two cells. */
  apply(round: Round, cells: Cell[], value: string): void;
}

interface Field {
  name: string;
  value: string;
  apply(round: Round, value: string): void;
}

interface Theme {
  shapes: Record<string, string>;
  text: Record<string, string>;
}

/** [x, y], measured in cells. */
type Point = number[];

/** Widths of lines and dashes are in pixels of a board that is 400 across. */
interface Style {
  fill?: string;
  stroke?: string;
  line?: number;
  dash?: number[];
  cap?: CanvasLineCap;
}

/** What a board does with the pointer, or with Enter and the arrow keys. */
interface Moves {
  /** Returns true to hold on, and so get enter and release. */
  press(cell: number): boolean | void;
  enter?(cell: number): void;
  release?(): void;
}

/** A canvas measured in cells: see board.js. Here a cell is its index, row * cols + col. */
interface Board {
  readonly rows: number;
  readonly cols: number;
  readonly cells: number[];
  /** The element that holds the canvas, and the margin within it, in cells. */
  readonly area: HTMLElement;
  readonly margin: number;
  readonly moves: Moves;
  /** The cell under the pointer. */
  readonly hover?: number;
  /** A still board takes no moves. */
  still?: boolean;
  theme?: Theme;

  run(game: Moves & { draw(): void }): void;
  redraw(): void;

  row(cell: number): number;
  col(cell: number): number;
  index(cell: Cell): number;
  centre(cell: number): Point;
  adjacent(a: number, b: number): boolean;
  grid<T>(values: T[]): T[][];

  paint(trace: (pen: CanvasRenderingContext2D) => void, style: Style): void;
  box(centre: Point, width: number, height: number, radius: number, style: Style): void;
  disc(centre: Point, radius: number, style: Style): void;
  polyline(points: Point[], style: Style): void;
  cross(centre: Point, reach: number, style: Style): void;
  text(centre: Point, label: string | number, size: number, fill: string, weight?: string): void;
}

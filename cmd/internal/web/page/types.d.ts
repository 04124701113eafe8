// What the server sends, and what the page's parts hand each other.

interface Setup {
  /** The name of the server's model, or "". */
  model: string;
  games: GameInfo[];
}

interface GameInfo {
  game: string;
  title: string;
  summary: string;
  /** False for the games of clues. */
  grid: boolean;
  /** Its board can be read from a picture. */
  pictures: boolean;
  /** The game has a script under /boards/games. */
  playable: boolean;
  practice: boolean;
  sizes?: number[];
  usual_size?: number;
  difficulties?: string[];
  rules?: string;
  example?: string;
}

/** A picture of a board, as a data URL, and its cells' left, top, right and bottom in it. */
interface View {
  image: string;
  bounds: number[];
}

interface Failure {
  kind: string;
  message: string;
  /** What would mend it. */
  setting?: string;
  partial?: string[];
}

/** The player's own puzzle. It starts as the reply of /page/open. */
interface Opened {
  game: string;
  round: Round;
  text: string;
  /** The board, cut from the player's picture. */
  view?: View;
  /** The server's picture of a game that has no script. */
  drawing?: string;
  /** Marks that were typed beside the puzzle. */
  typed?: Typed;
  /** Why the reading can't be trusted, and the cells to check. */
  refusal?: Failure;
  doubtful?: Cell[];
  /** The player has moved since the picture was taken. */
  moved?: boolean;
  /** How things stood before each of those moves, oldest first. */
  undo?: { round: Round; moved: boolean }[];
  /** Crossclimb's words so far, with ? for a missing letter, and Pinpoint's misses. */
  words?: string[];
  missed?: string[];
  /** The model's last run. */
  run?: AgentLine[];
}

interface Typed {
  marks?: { cell: Cell; value: number }[];
  moves?: number[][];
  links?: Cell[][];
  found?: string[];
}

interface Solution {
  answer: any;
  solved_by: string;
  words?: string[];
  caveat?: string;
  checked_by?: string;
  fallback_reason?: string;
  warnings?: { message: string }[];
  agent?: { steps: number; input_tokens: number; output_tokens: number };
}

interface AgentEvent {
  kind: string;
  step: number;
  tool?: string;
  text?: string;
  thought?: string;
  outcome?: string;
}

/** A line of a streamed solve: an event, or at the end a solution or a failure. */
type AgentLine = { event?: AgentEvent; error?: Failure } & Partial<Solution>;

/** The reply of /page/help. */
interface Help {
  verdict?: "solved" | "fine" | "mistakes";
  summary?: string;
  details?: string;
  cells?: Cell[];
  steps?: { text: string; look: Cell[]; sets?: { cell: Cell }[]; links?: Cell[][]; moves?: number[][] }[];
  image?: string;
}

/** A practice game, as the browser keeps it. */
interface Progress {
  /** The route of its link. */
  route: string;
  round: Round;
  /** What the board saved before each move, oldest first, and what it saved last. */
  undo: string[];
  now?: string;
  seconds: number;
  hints: number;
  won?: boolean;
  sawAnswer?: boolean;
}

/** What a screen is given. The signal ends when the player leaves it. */
interface Visit {
  setup: Setup;
  path: string[];
  query: URLSearchParams;
  signal: AbortSignal;
}

interface PageScreen {
  title: string;
  /** Where the header's arrow leads when the page was opened here. The home screen has none. */
  parent?: string;
  /** Goes at the header's right. */
  corner?: Node;
  content: HTMLElement;
}

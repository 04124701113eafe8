// The page's data, and what the scripts without types define for those with them.

interface Score {
  trials: number;
  passed: number;
  pass_rate: number;
  interval_95: [number, number];
  mean_cost?: number;
  broken_rules?: { game: string; rule: string; trials: number }[];
}

/** A pair of model and prompt, or a solver, with its scores. */
interface Row extends Score {
  model: string;
  prompt: string;
  baseline?: boolean;
  settings?: Record<string, unknown>;
  served_models?: string[];
  versions?: string[];
  first_trial?: string;
  last_trial?: string;
}

interface Flip {
  case: string;
  trials: number;
  passed_before: number;
  passed_now: number;
}

/** A pair's results against those in the baseline run. */
interface Change extends Flip {
  model: string;
  prompt: string;
  puzzles: number;
  dropped: number;
  p: number;
  within_noise: boolean;
  regressed: boolean;
  flipped: Flip[];
  changed?: string[];
}

/** A trial's line in the list. */
interface Listing {
  model: string;
  prompt: string;
  case: string;
  repeat: number;
  outcome: string;
}

/** A trial in full. */
interface Detail {
  transcript?: object[];
}

interface Column<T> {
  head: string;
  figure?: boolean;
  cell: (item: T) => Child;
}

type Child = Node | string | number | false | null | undefined | Child[];
type Tick = [position: number, label: string];

declare const summary: {
  finding: { text: string[] };
  results: Row[];
  baseline?: { dir: string; pairs: Change[]; added?: string[]; removed?: string[] };
  disagreements?: { text: string }[];
};

// dom.js
declare function byId(id: 'detail'): HTMLDialogElement;
declare function byId(id: 'beside'): HTMLSelectElement;
declare function byId(id: 'link'): HTMLInputElement;
declare function byId(id: string): HTMLElement;
declare function html(tag: string, attributes: object, ...children: Child[]): HTMLElement;
declare function drawTable<T>(table: HTMLElement, columns: Column<T>[], items: T[]): void;
declare function distinct<T>(values: T[]): T[];
declare function spaced(name: string): string;
declare function whole(n: number): string;
declare function nameOf(row: { model: string; prompt: string; baseline?: boolean }): string;

// charts.js
declare function across(share: number): number;
declare function chart(label: string, ticks: Tick[], marks: Child[]): SVGElement;
declare function estimate(entrant: number, x: number, score: Score): SVGElement;

// detail.js
declare function detailOf(trial: Listing): Promise<Detail>;
declare function drawDetail(trial: Detail): void;
declare function puzzlePanel(trial: Detail): HTMLElement;
declare function transcriptOf(trial: Detail): HTMLElement;

// trials.js
declare const pageLength: number;
declare const choices: string[];
declare const filters: Record<string, HTMLInputElement | HTMLSelectElement>;
declare const trials: Listing[];
declare const list: { trials: Listing[]; page: number; sortKey: string; direction: number };
declare function setFilters(values: Record<string, string>): void;
declare function listOnly(values: Record<string, string>): void;
declare function turnTo(page: number): void;

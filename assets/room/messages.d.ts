// The messages of src/net/messages.rs, for the type checker. This file is not served.

export type Pile = { value: string; corner: string; is_red: boolean; step: string };
/** By place on the table. A merge leaves one of its two places null. */
export type Piles = (Pile | null)[];
export type Sign = { key: string; symbol: string; name: string };
export type Row = { text: string; note: string; is_mine: boolean };

export type Door = {
  scene: "door";
  seats: { name: string; is_taken: boolean; colour: string; emblem: string }[];
  may_type: boolean;
  is_waiting: boolean;
};
export type Board = { scene: "board"; figure: string; is_prize: boolean; rows: Row[] };
export type Play = {
  scene: "play";
  hand: number;
  target: number;
  piles: Piles;
  signs: Sign[];
  finds: string[];
  is_open: boolean;
  hint_cost: string;
  picked: number | null;
};
export type Example = {
  scene: "example";
  target: number;
  frames: { piles: Piles; text: string }[];
};

export type Page = {
  lang: string;
  title: string;
  place: string;
  name: string;
  score: string;
  colour: string;
  emblem: string;
  stars: [earned: number, needed: number] | null;
  is_lasting: boolean;
  is_closed: boolean;
  tone: string;
  message: string;
  detail: string;
  status: string;
  standings: Row[];
  actions: { label: string; move: string; hand: number }[];
  words: Record<string, string>;
} & (Door | Board | Play | Example | { scene: "replaced" });

export type View = {
  run: number;
  serial: number;
  stamp: number;
  seat: { token: string; tab: number; moves: number } | null;
  clock: [left: number, limit: number] | null;
  page: Page;
};

export type Merge = { from: number; sign: string; to: number };
export type Move = { move: string; hand: number; text?: string } & Partial<Merge>;

import type { Settlement } from '../bets/settle.ts';
import type { DealtCoup } from '../dealing.ts';
import type { DrawReason } from '../drawing.ts';
import type { Ratio } from '../money.ts';
import type { Coup } from '../record.ts';
import type { Colour, DerivedReason, DerivedRoad } from '../roads/derived.ts';
import type { Cell } from '../roads/grid.ts';
import type { Card, Hands, Side, Winner } from '../types.ts';

export const DRILLS = ['total', 'draw', 'payout', 'road'] as const;
export type Drill = (typeof DRILLS)[number];

interface Asked<Kind extends Drill, Answer> {
  readonly drill: Kind;
  /** The skill that the question tests. Progress is kept by topic. */
  readonly topic: string;
  readonly choices: readonly Answer[];
  readonly answer: Answer;
}

/** What is this hand's total? */
export interface TotalQuestion extends Asked<'total', number> {
  readonly cards: readonly Card[];
  readonly explanation: { readonly values: readonly number[]; readonly sum: number };
}

/** Who takes the next card? */
export interface DrawQuestion extends Asked<'draw', Side | 'nobody'> {
  readonly hands: Hands;
  readonly explanation: readonly DrawReason[];
}

/** In minor units, what does this winning bet gain after commission, or what is the commission? */
export interface PayoutQuestion extends Asked<'payout', number> {
  readonly asks: 'net' | 'commission';
  readonly bet: string;
  readonly stake: number;
  readonly coup: DealtCoup;
  readonly explanation: Settlement & { readonly pays: Ratio; readonly percent: number };
}

/** `'down'` and `'right'` continue a run, the second as a dragon tail; `'tie'` adds no cell. */
export type RoadMove = 'down' | 'right' | 'new-column' | 'tie';

/** After `coups`, `next` wins. Where does a plain road go, or which colour does a derived one get? */
export interface RoadQuestion extends Asked<'road', Colour | RoadMove> {
  readonly road: DerivedRoad | 'bigRoad' | 'beadPlate';
  readonly coups: readonly Coup[];
  readonly next: Winner;
  /** The cell that is marked, and on a derived road why it has its colour. */
  readonly explanation: { readonly cell: Cell; readonly reason: DerivedReason | null };
}

export type Question = TotalQuestion | DrawQuestion | PayoutQuestion | RoadQuestion;

import { scoreIndex, type Outcome } from '../bets/outcome.ts';
import { WINNERS } from '../types.ts';

function both(player: boolean, banker: boolean): number {
  return Number(player) * 2 + Number(banker);
}

interface FactTable {
  readonly size: number;
  readonly about: 'score' | 'pairs';
  readonly cell: (outcome: Outcome) => number;
}

/**
 * One histogram for each kind of fact that a coup may have recorded, the least demanding first.
 * A coup enters one only if it recorded all of that kind, whatever its outcome; otherwise a figure
 * would rest mostly on the coups where half a record happens to settle it.
 */
export const FACT_TABLES = {
  wins: { size: 3, about: 'score', cell: ({ winner }) => WINNERS.indexOf(winner) },
  totals: {
    size: 100,
    about: 'score',
    cell: (coup) => scoreIndex(coup.playerTotal, coup.bankerTotal, 0, 0),
  },
  cardCounts: {
    size: 4,
    about: 'score',
    cell: (coup) => both(coup.playerCardCount > 2, coup.bankerCardCount > 2),
  },
  scores: {
    size: 400,
    about: 'score',
    cell: (coup) =>
      scoreIndex(
        coup.playerTotal,
        coup.bankerTotal,
        coup.playerCardCount - 2,
        coup.bankerCardCount - 2,
      ),
  },
  naturals: {
    size: 4,
    about: 'score',
    cell: (coup) =>
      both(
        coup.playerCardCount === 2 && coup.playerTotal >= 8,
        coup.bankerCardCount === 2 && coup.bankerTotal >= 8,
      ),
  },
  winningTotals: {
    size: 30,
    about: 'score',
    cell: (coup) =>
      WINNERS.indexOf(coup.winner) * 10 + Math.max(coup.playerTotal, coup.bankerTotal),
  },
  playerPair: { size: 2, about: 'pairs', cell: (coup) => Number(coup.playerPair) },
  bankerPair: { size: 2, about: 'pairs', cell: (coup) => Number(coup.bankerPair) },
  pairs: { size: 4, about: 'pairs', cell: (coup) => both(coup.playerPair, coup.bankerPair) },
  perfectPairs: {
    size: 4,
    about: 'pairs',
    cell: (coup) => both(coup.playerPerfectPair, coup.bankerPerfectPair),
  },
} as const satisfies Record<string, FactTable>;

export type FactTableName = keyof typeof FACT_TABLES;
export type FactCounts = Record<FactTableName, Float64Array>;

export const FACT_TABLE_NAMES = Object.keys(FACT_TABLES) as FactTableName[];

export function noFacts(): FactCounts {
  return Object.fromEntries(
    FACT_TABLE_NAMES.map((name) => [name, new Float64Array(FACT_TABLES[name].size)]),
  ) as FactCounts;
}

export function bump(counts: Float64Array, cell: number, by: number = 1): void {
  (counts[cell] as number) += by;
}

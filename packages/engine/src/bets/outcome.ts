import { bankerDraws, playerDraws, winnerOf } from '../drawing.ts';
import type { Winner } from '../types.ts';

/** How a coup ended, pairs aside. */
export interface Score {
  readonly winner: Winner;
  readonly playerTotal: number;
  readonly bankerTotal: number;
  readonly playerCardCount: number;
  readonly bankerCardCount: number;
}

/** What the first two cards of each hand had in common. A perfect pair is a pair too. */
export interface PairPattern {
  readonly playerPair: boolean;
  readonly bankerPair: boolean;
  readonly playerPerfectPair: boolean;
  readonly bankerPerfectPair: boolean;
  /** Both hands are pairs, of one rank. */
  readonly twinPairs: boolean;
}

/** All that a bet can depend on. */
export interface Outcome extends Score, PairPattern {}

/** A score's place in `SCORES`. Each of `playerDrew` and `bankerDrew` is 0 or 1. */
export function scoreIndex(
  playerTotal: number,
  bankerTotal: number,
  playerDrew: number,
  bankerDrew: number,
): number {
  return (playerDrew * 2 + bankerDrew) * 100 + playerTotal * 10 + bankerTotal;
}

/** Every pairing of totals and card counts, whether or not the rules can deal it. */
export const SCORES: readonly Score[] = Array.from({ length: 400 }, (_, index) => {
  const playerTotal = Math.floor(index / 10) % 10;
  const bankerTotal = index % 10;
  return {
    winner: winnerOf(playerTotal, bankerTotal),
    playerTotal,
    bankerTotal,
    playerCardCount: index < 200 ? 2 : 3,
    bankerCardCount: index % 200 < 100 ? 2 : 3,
  };
});

/** Whether the Punto Banco drawing rules can end a coup so. */
export function isDealable(score: Score): boolean {
  const { playerTotal, bankerTotal } = score;
  const bankerDrew = score.bankerCardCount === 3;
  if (score.playerCardCount === 2) {
    if (!bankerDrew && Math.max(playerTotal, bankerTotal) >= 8) return true;
    if (playerTotal >= 8 || playerDraws(playerTotal)) return false;
    return bankerDrew || !bankerDraws(bankerTotal, null);
  }
  if (bankerDrew) return true;
  const starts = [0, 1, 2, 3, 4, 5];
  return (
    bankerTotal < 8 &&
    starts.some((start) => !bankerDraws(bankerTotal, (playerTotal - start + 10) % 10))
  );
}

/** A pattern's place in `PAIR_PATTERNS`. Each hand is 0 (no pair), 1 (pair) or 2 (perfect). */
export function patternIndex(player: number, banker: number, twins: boolean): number {
  return twins ? 6 + player * 2 + banker : player * 3 + banker;
}

export const PAIR_PATTERNS: readonly PairPattern[] = Array.from({ length: 13 }, (_, index) => {
  const twinPairs = index >= 9;
  const player = twinPairs ? Math.floor((index - 7) / 2) : Math.floor(index / 3);
  const banker = twinPairs ? index - 6 - player * 2 : index % 3;
  return {
    playerPair: player > 0,
    bankerPair: banker > 0,
    playerPerfectPair: player === 2,
    bankerPerfectPair: banker === 2,
    twinPairs,
  };
});

/* Facts by outcome, which is a coup's pair pattern times 400 plus its score. */

import { WINNERS } from '@sabot/engine';
import { PAIR_PATTERNS, SCORES } from '@sabot/engine/internal';
import { SCORE_COUNT } from './tally.ts';

export interface OutcomeTables {
  /** The winner's place in the engine's WINNERS. */
  readonly winners: Uint16Array;
  readonly lengths: Uint16Array;
  /** The place in a tally's cells. */
  readonly cells: Uint16Array;
}

function buildTables(): OutcomeTables {
  const table = (): Uint16Array => new Uint16Array(PAIR_PATTERNS.length * SCORE_COUNT);
  const [winners, lengths, cells] = [table(), table(), table()];
  PAIR_PATTERNS.forEach(({ playerPair, bankerPair }, pattern) => {
    SCORES.forEach(({ winner, playerCardCount, bankerCardCount }, score) => {
      const outcome = pattern * SCORE_COUNT + score;
      winners[outcome] = WINNERS.indexOf(winner);
      lengths[outcome] = playerCardCount + bankerCardCount;
      cells[outcome] = (Number(playerPair) * 2 + Number(bankerPair)) * SCORE_COUNT + score;
    });
  });
  return { winners, lengths, cells };
}

let tables: OutcomeTables | undefined;

export function outcomeTables(): OutcomeTables {
  return (tables ??= buildTables());
}

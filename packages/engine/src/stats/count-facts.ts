import { scoreIndex } from '../bets/outcome.ts';
import { cardValue } from '../cards.ts';
import type { Coup, ShoeRecord } from '../record.ts';
import { RANKS, type Card } from '../types.ts';
import { bump, type FactCounts } from './tables.ts';

/*
 * This runs for every coup of a library, so it reads records directly, as `coupFacts` would but
 * without allocating. A fact is a small whole number here, or -1 if it is unknown.
 */

const UNKNOWN = -1;
const UNRANKED = '0'.charCodeAt(0);
const TEN = '10'.charCodeAt(0);

/** By a card's first character, which also tells its rank. */
const VALUES = new Int8Array(128);
for (const rank of RANKS) VALUES[rank.charCodeAt(0)] = cardValue(rank);

type Hand = readonly Card[] | undefined;

function totalOf(recorded: number | undefined, hand: Hand): number {
  if (recorded !== undefined) return recorded >= 0 && recorded <= 9 ? recorded | 0 : UNKNOWN;
  if (hand === undefined) return UNKNOWN;
  let total = 0;
  for (let at = 0; at < hand.length; at++) total += VALUES[(hand[at] as Card).charCodeAt(0)] ?? 0;
  return total % 10;
}

function drewOf(recorded: number | undefined, hand: Hand): number {
  const count = hand === undefined ? recorded : hand.length;
  return count === 2 || count === 3 ? count - 2 : UNKNOWN;
}

function hasSuit(card: Card): boolean {
  return card.length > (card.charCodeAt(0) === TEN ? 2 : 1);
}

function perfectOf(hand: Hand): number {
  if (hand === undefined || hand.length < 2) return UNKNOWN;
  const first = hand[0] as Card;
  const second = hand[1] as Card;
  return hasSuit(first) && hasSuit(second) ? Number(first === second) : UNKNOWN;
}

/** How far a shoe's record can be trusted to show a fact whichever way it fell. */
interface Trust {
  /** Some scorecards note the winning total, which gives both totals only on a tie. */
  readonly totals: boolean;
  /** Some note pairs only now and then, and never their absence. */
  readonly marks: boolean;
  /** Some write every ten and court as 0, which hides just the pairs among them. */
  readonly ranks: boolean;
  readonly pairsRecorded: boolean;
}

function hasUnranked(hand: Hand): boolean {
  return hand?.[0]?.charCodeAt(0) === UNRANKED || hand?.[1]?.charCodeAt(0) === UNRANKED;
}

function trustOf({ coups, pairsRecorded }: ShoeRecord): Trust {
  const hasTotals = (coup: Coup): boolean =>
    totalOf(coup.playerTotal, coup.player) >= 0 && totalOf(coup.bankerTotal, coup.banker) >= 0;
  return {
    totals:
      coups.every(({ winner }) => winner === 'tie') ||
      coups.some((coup) => coup.winner !== 'tie' && hasTotals(coup)),
    marks:
      pairsRecorded || coups.some((coup) => coup.playerPair === false || coup.bankerPair === false),
    ranks:
      pairsRecorded || !coups.some((coup) => hasUnranked(coup.player) || hasUnranked(coup.banker)),
    pairsRecorded,
  };
}

function pairOf(marked: boolean | undefined, hand: Hand, trust: Trust): number {
  if (marked !== undefined && trust.marks) return Number(marked);
  if (hand === undefined || hand.length < 2 || !trust.ranks)
    return trust.pairsRecorded ? 0 : UNKNOWN;
  const rank = (hand[0] as Card).charCodeAt(0);
  return Number(marked ?? (rank !== UNRANKED && rank === (hand[1] as Card).charCodeAt(0)));
}

function countPairs(counts: FactCounts, coup: Coup, trust: Trust): void {
  const player = pairOf(coup.playerPair, coup.player, trust);
  const banker = pairOf(coup.bankerPair, coup.banker, trust);
  if (player >= 0) bump(counts.playerPair, player);
  if (banker >= 0) bump(counts.bankerPair, banker);
  if (player >= 0 && banker >= 0) bump(counts.pairs, player * 2 + banker);
  const playerPerfect = perfectOf(coup.player);
  const bankerPerfect = perfectOf(coup.banker);
  if (playerPerfect >= 0 && bankerPerfect >= 0)
    bump(counts.perfectPairs, playerPerfect * 2 + bankerPerfect);
}

function countScore(counts: FactCounts, coup: Coup, trust: Trust, fixedDraws: boolean): void {
  const winner = coup.winner === 'banker' ? 0 : coup.winner === 'player' ? 1 : 2;
  const player = totalOf(coup.playerTotal, coup.player);
  const banker = totalOf(coup.bankerTotal, coup.banker);
  const playerDrew = drewOf(coup.playerCardCount, coup.player);
  const bankerDrew = drewOf(coup.bankerCardCount, coup.banker);
  const totals = trust.totals && player >= 0 && banker >= 0;
  const draws = playerDrew >= 0 && bankerDrew >= 0;
  bump(counts.wins, winner);
  if (totals && draws) {
    bump(
      counts.naturals,
      (playerDrew === 0 && player >= 8 ? 2 : 0) + (bankerDrew === 0 && banker >= 8 ? 1 : 0),
    );
  }
  if (!fixedDraws) return;
  const winning = winner === 0 ? banker : winner === 1 ? player : Math.max(player, banker);
  if (winning >= 0) bump(counts.winningTotals, winner * 10 + winning);
  if (totals) bump(counts.totals, scoreIndex(player, banker, 0, 0));
  if (draws) bump(counts.cardCounts, playerDrew * 2 + bankerDrew);
  if (totals && draws) bump(counts.scores, scoreIndex(player, banker, playerDrew, bankerDrew));
}

/** Adds a shoe's coups. Totals have no fixed expectation where draws are chosen, so are left out. */
export function countFacts(counts: FactCounts, shoe: ShoeRecord): void {
  const trust = trustOf(shoe);
  const fixedDraws = shoe.regime === 'punto-banco';
  for (const coup of shoe.coups) {
    countScore(counts, coup, trust, fixedDraws);
    countPairs(counts, coup, trust);
  }
}

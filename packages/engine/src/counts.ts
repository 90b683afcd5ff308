import { coupFacts, type CoupFacts, type ShoeRecord } from './record.ts';
import type { Side, Winner } from './types.ts';

/** How often something happened, among the coups that recorded whether it did. */
export interface KnownCount {
  readonly count: number;
  readonly known: number;
}

/** The figures of a casino scoreboard. */
export interface ShoeCounts {
  readonly coups: number;
  readonly wins: Readonly<Record<Winner, number>>;
  readonly pairs: Readonly<Record<Side, KnownCount>>;
  /** Coups in which either hand was a natural, among those with totals and card counts. */
  readonly naturals: KnownCount;
}

function countKnown(facts: readonly (boolean | null)[]): KnownCount {
  return {
    count: facts.filter((fact) => fact === true).length,
    known: facts.filter((fact) => fact !== null).length,
  };
}

/** Totals alone can rule a natural out but never in, so counting them would bias the rate. */
function hadNatural({ player, banker }: CoupFacts): boolean | null {
  const known = [player, banker].every(
    ({ total, cardCount }) => total !== null && cardCount !== null,
  );
  return known ? player.natural || banker.natural : null;
}

export function countShoe(shoe: Pick<ShoeRecord, 'coups' | 'pairsRecorded'>): ShoeCounts {
  const facts = shoe.coups.map((coup) => coupFacts(coup, shoe));
  const wins = { banker: 0, player: 0, tie: 0 };
  for (const { winner } of facts) wins[winner]++;
  return {
    coups: facts.length,
    wins,
    pairs: {
      player: countKnown(facts.map(({ player }) => player.pair)),
      banker: countKnown(facts.map(({ banker }) => banker.pair)),
    },
    naturals: countKnown(facts.map(hadNatural)),
  };
}

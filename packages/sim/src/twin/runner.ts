import { shuffleCodes } from '@sabot/engine/internal';
import { outcomeTables } from '../outcomes.ts';
import type { Plan } from '../plan.ts';
import { emptyTally, type Runner, type SeenShoe } from '../tally.ts';
import { dealOutcomes, firstCoupPlace } from './deal.ts';
import { countPerfectly } from './perfect.ts';
import { TwinVisit } from './visit.ts';

/** The kernel's twin in TypeScript: the fallback, and the yardstick of its tests. */
export function createTwin(plan: Plan, seed: bigint): Runner {
  const { rules, visit } = plan.study;
  const { decks, procedure } = rules;
  const { winners, lengths, cells } = outcomeTables();
  const bets = plan.strategies.flatMap((strategy) => strategy.bets);
  const outcomes = new Uint16Array(decks * 13);
  const startVisits = (): TwinVisit[] => plan.strategies.map((_, at) => new TwinVisit(plan, at));
  let tally = emptyTally(plan);
  let visits = startVisits();
  let shoesInVisit = 0;

  function seenShoe(codes: Uint8Array, coups: number): SeenShoe {
    const column = (table: ArrayLike<number>): Uint8Array => {
      const values = new Uint8Array(coups);
      for (let at = 0; at < coups; at++) values[at] = table[outcomes[at] as number] as number;
      return values;
    };
    const shown = Number(procedure.burn === 'by-value');
    const cards = codes.slice(firstCoupPlace(procedure, codes[0] as number) - shown);
    cards.set(codes.subarray(0, shown));
    const lines = new Map(bets.map((bet) => [bet.definition.id, column(bet.lines)]));
    return { decks, shown, cards, winners: column(winners), lengths: column(lengths), lines };
  }

  function endVisit(): void {
    if (shoesInVisit === 0) return;
    for (const one of visits) one.addTo(tally);
    visits = startVisits();
    shoesInVisit = 0;
  }

  function study(shoe: SeenShoe): void {
    for (const one of visits) one.play(shoe);
    if (plan.priced.length > 0) countPerfectly(plan, shoe, tally);
    if (++shoesInVisit === visit.shoes) endVisit();
  }

  function dealShoe(shoe: number): void {
    const codes = shuffleCodes(seed, shoe, decks);
    const coups = dealOutcomes(codes, procedure, outcomes);
    const counts = tally.cells;
    for (let at = 0; at < coups; at++)
      (counts[cells[outcomes[at] as number] as number] as number)++;
    if (bets.length + plan.priced.length > 0) study(seenShoe(codes, coups));
  }

  return {
    deal({ firstShoe, shoes }) {
      for (let done = 0; done < shoes; done++) dealShoe(firstShoe + done);
    },
    study,
    endVisit,
    take() {
      const taken = tally;
      tally = emptyTally(plan);
      return taken;
    },
  };
}

import { sum } from '../money.ts';
import { compositionsThrough, fullShoe, type Composition } from '../odds/composition.ts';
import { computeOdds, MIN_CARDS_FOR_ODDS } from '../odds/odds.ts';
import type { ShoeRecord } from '../record.ts';
import type { BetDefinition } from './definition.ts';
import { findBet, STANDARD_RULES } from './rules.ts';
import { settleBet, type OpenBet, type Settlement } from './settle.ts';

/** A settled bet with its place in the shoe. */
export interface LedgerEntry extends Settlement {
  /** The index of its coup. */
  readonly coup: number;
  /** What the stake stood to lose on average, given the cards seen before it; in minor units. */
  readonly expectedLoss: number;
}

/** The sums of some settled bets, in minor units. */
export interface BetTotals {
  readonly bets: number;
  readonly wagered: number;
  /** After commission, whether that was taken at once or tallied. */
  readonly net: number;
  readonly commission: number;
  readonly expectedLoss: number;
}

export interface Ledger {
  readonly entries: readonly LedgerEntry[];
  /** Bets that wait for a fact. They are in no total. */
  readonly open: readonly (OpenBet & { readonly coup: number })[];
  /** Stakes on bets that the shoe's rules do not define. They are in no total either. */
  readonly unknownBets: readonly { coup: number; bet: string; stake: number }[];
  readonly totals: BetTotals;
}

export const NO_BETS: BetTotals = { bets: 0, wagered: 0, net: 0, commission: 0, expectedLoss: 0 };

export function addToTotals(totals: BetTotals, entries: readonly LedgerEntry[]): BetTotals {
  const add = (start: number, field: 'stake' | 'net' | 'commission' | 'expectedLoss'): number =>
    sum([start, ...entries.map((entry) => entry[field])]);
  return {
    bets: totals.bets + entries.length,
    wagered: add(totals.wagered, 'stake'),
    net: add(totals.net, 'net'),
    commission: add(totals.commission, 'commission'),
    expectedLoss: add(totals.expectedLoss, 'expectedLoss'),
  };
}

export function expectedLoss(bet: BetDefinition, stake: number, before: Composition): number {
  // A record with too few cards left is wrong somewhere, so the full shoe is the better guide.
  const composition = before.unseen < MIN_CARDS_FOR_ODDS ? fullShoe(before.decks) : before;
  return 0 - stake * (computeOdds(composition, [bet]).bets[bet.id]?.ev ?? 0);
}

/** Settles every stake noted on a shoe, under its rules or the standard ones. */
export function shoeLedger(shoe: ShoeRecord): Ledger {
  const entries: LedgerEntry[] = [];
  const open: Ledger['open'][number][] = [];
  const unknownBets: Ledger['unknownBets'][number][] = [];
  let compositions: Composition[] | undefined;
  shoe.coups.forEach((recorded, coup) => {
    for (const [id, stake] of Object.entries(recorded.stakes ?? {})) {
      if (stake === 0) continue;
      const bet = findBet(shoe.rules ?? STANDARD_RULES, id);
      if (bet === undefined) {
        unknownBets.push({ coup, bet: id, stake });
        continue;
      }
      const settled = settleBet(bet, stake, recorded, shoe);
      if (settled.result === 'unknown') {
        open.push({ ...settled, coup });
        continue;
      }
      const before = (compositions ??= compositionsThrough(shoe))[coup] as Composition;
      entries.push({ ...settled, coup, expectedLoss: expectedLoss(bet, stake, before) });
    }
  });
  return { entries, open, unknownBets, totals: addToTotals(NO_BETS, entries) };
}

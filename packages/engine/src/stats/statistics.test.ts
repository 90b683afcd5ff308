import { describe, expect, test } from 'vitest';
import { SIDE_BETS } from '../bets/catalogue.ts';
import { countShoe } from '../counts.ts';
import { dealShoe } from '../dealing.ts';
import { fullShoe } from '../odds/composition.ts';
import { computeOdds } from '../odds/odds.ts';
import { createShoe, type Coup, type ShoeRecord } from '../record.ts';
import { DERIVED_ROADS } from '../roads/derived.ts';
import { buildRoads } from '../roads/roads.ts';
import { throughJson } from '../testing/helpers.ts';
import { plainPayoffs } from '../testing/plain-bets.ts';
import type { Card, Hands } from '../types.ts';
import type { Figure } from './inference.ts';
import { shoeStatistics, ShoeTally } from './tally.ts';
import { compareWithSimulated } from './unusual.ts';

const FAIR = Array.from({ length: 4000 }, (_, shoe) => dealShoe({ seed: 6, shoe }).record);
const FEW = FAIR.slice(0, 20);
const WINNERS = { B: 'banker', P: 'player', T: 'tie' } as const;

function shoeOf(letters: string): ShoeRecord {
  return createShoe({ coups: [...letters].map((letter) => ({ winner: WINNERS[letter as 'B'] })) });
}

function recorded(change: (coup: Coup & Hands) => Coup, pairsRecorded = false) {
  return shoeStatistics(
    FEW.map((shoe) =>
      createShoe({ pairsRecorded, coups: shoe.coups.map((coup) => change(coup as never)) }),
    ),
  );
}

test('counts equal plain ones, and expectations equal the exact odds', () => {
  const report = shoeStatistics(FEW);
  const coups = FEW.flatMap((shoe) => shoe.coups);
  const { wins, pairs, naturals } = countShoe({ coups, pairsRecorded: true });
  const { bets } = computeOdds(fullShoe(8));
  const payoffs = coups.map((coup) => plainPayoffs(coup as Hands));
  expect(report.wins.tie).toMatchObject({
    count: wins.tie,
    n: coups.length,
    expectedRate: expect.closeTo(0.095156, 6),
  });
  expect([report.pairs.banker.count, report.naturals.either.count]).toEqual([
    pairs.banker.count,
    naturals.count,
  ]);
  expect(report.winningTotals.player[7]!.count).toBe(
    payoffs.filter((coup) => coup.lucky7! > 0).length,
  );
  for (const { id } of SIDE_BETS) {
    expect(report.sideBets[id], id).toMatchObject({
      count: payoffs.filter((coup) => coup[id]! > 0).length,
      n: coups.length,
      expectedRate: expect.closeTo(bets[id]!.chance, 12),
    });
  }
});

describe('a figure counts only the coups that recorded its kind of fact', () => {
  const all = FEW.flatMap((shoe) => shoe.coups).length;
  const sizes = ({ pairs, naturals, winningTotals, sideBets }: ReturnType<typeof recorded>) => {
    const figures = {
      pair: pairs.either,
      natural: naturals.either,
      total: winningTotals.any[9],
      ...sideBets,
    };
    const shown = ['pair', 'natural', 'total', 'tiger-tie', 'dragon7', 'perfect-pair'] as const;
    const n = (name: string) => (figures as Record<string, Figure | undefined>)[name]!.n;
    expect(shown.filter((name) => n(name) !== 0 && n(name) !== all)).toEqual([]);
    return shown.filter((name) => n(name) === all).join(' ');
  };
  const cards = (change: (card: Card) => string) => (coup: Coup & Hands) => ({
    winner: coup.winner,
    player: coup.player.map(change) as Card[],
    banker: coup.banker.map(change) as Card[],
  });

  test.each<[string, (coup: Coup & Hands) => Coup, string]>([
    ['winners', ({ winner }) => ({ winner }), ''],
    [
      'a stray pair mark',
      ({ winner }) => ({ winner, ...(winner === 'tie' && { playerPair: true, bankerPair: true }) }),
      '',
    ],
    ['both totals', ({ player, banker, ...totals }) => totals, 'total tiger-tie'],
    [
      'the winning total',
      ({ winner, playerTotal, bankerTotal }) => ({
        winner,
        ...(winner !== 'banker' && { playerTotal }),
        ...(winner !== 'player' && { bankerTotal }),
      }),
      'total',
    ],
    ['ranks', cards((card) => card.slice(0, -1)), 'pair natural total tiger-tie dragon7'],
    [
      'values',
      cards((card) => card.slice(0, -1).replace(/10|[JQK]/, '0')),
      'natural total tiger-tie dragon7',
    ],
  ])('%s', (_, change, expected) => {
    expect(sizes(recorded(change))).toBe(expected);
  });

  test('pairs, where the shoe says that they were recorded', () => {
    expect(sizes(recorded(({ winner }) => ({ winner }), true))).toBe('pair');
  });

  test('and leaves chosen draws out of totals and side bets', () => {
    const report = shoeStatistics(FEW.map((shoe) => ({ ...shoe, regime: 'classic' as const })));
    expect([report.frenchCoups, sizes(report)]).toEqual([all, 'pair natural perfect-pair']);
  });
});

test('streaks, chops and the longest dragon of a known shoe', () => {
  const report = new ShoeTally().add(shoeOf('BB')).add(shoeOf('TBPBPPTPPBPP'), 'x').report();
  const counts = (figures: readonly Figure[]) => figures.slice(0, 4).map(({ count }) => count);
  expect([
    counts(report.streaks.banker),
    counts(report.streaks.player),
    counts(report.chops),
  ]).toEqual([
    [3, 1, 0, 0],
    [1, 1, 0, 1],
    [0, 1, 1, 0],
  ]);
  expect(report.longestDragon).toMatchObject({
    length: 4,
    winner: 'player',
    shoe: 1,
    shoeId: 'x',
    coup: 4,
  });
  expect(report.longestDragon!.chanceInAll).toBeCloseTo(476 / 1024, 3);
  expect(report.longestDragon!.chancePerShoe).toBeCloseTo(238 / 1024, 3);
});

test('the runs test of ten wins a side in four runs', () => {
  // The mean is 11 and the variance 90/19.
  const { runsTest } = shoeStatistics([shoeOf('BBBBBPPPPPTBBBBBPPPPP')]);
  expect(runsTest).toMatchObject({
    runs: 4,
    expected: 11,
    z: expect.closeTo(-6.5 / Math.sqrt(90 / 19), 12),
  });
  expect(runsTest!.pValue).toBeCloseTo(0.00282, 5);
});

test('following a road equals betting by its ask marks', () => {
  const { methods } = shoeStatistics(FEW).following;
  for (const method of ['streak', 'chop', ...DERIVED_ROADS] as const) {
    const nets = FEW.flatMap(({ coups }) =>
      coups.flatMap(({ winner }, at) => {
        const roads = buildRoads({ coups: coups.slice(0, at) });
        const plain = method === 'streak' || method === 'chop';
        const last = plain ? roads.bigRoad.at(-1)?.winner : roads[method].at(-1)?.colour;
        if (!last || winner === 'tie') return [];
        const onBanker = plain
          ? (last === 'banker') === (method === 'streak')
          : roads.ask.banker[method]!.colour === last;
        return onBanker === (winner === 'banker') ? [onBanker ? 0.95 : 1] : [-1];
      }),
    );
    expect(methods.find((one) => one.method === method)).toMatchObject({
      n: nets.length,
      count: nets.filter((net) => net > 0).length,
      net: expect.closeTo(
        nets.reduce((a, b) => a + b),
        8,
      ),
    });
  }
});

test('a rigged shoe is noticed, and a short one is not judged', () => {
  const rigged = shoeOf('BBBBBBBPPPPPPP'.repeat(5));
  const { following } = shoeStatistics([rigged]);
  expect([following.verdict, following.methods[0]!.verdict, following.methods[1]!.verdict]).toEqual(
    ['differs', 'better', 'worse'],
  );
  expect(compareWithSimulated(rigged).pValue).toBeLessThan(0.005);
  expect(shoeStatistics([shoeOf('BBBBBBBBBBBB')]).following.verdict).toBe('too-few');
});

test('merged tallies give the same report, whatever the sizes of shoe', () => {
  const shoes = [
    ...FEW.slice(0, 5),
    dealShoe({ seed: 1, decks: 1 }).record,
    shoeOf('P'.repeat(30)),
  ];
  const rest = shoes.slice(3).reduce((tally, shoe) => tally.add(shoe), new ShoeTally());
  const merged = shoes
    .slice(0, 3)
    .reduce((tally, shoe) => tally.add(shoe), new ShoeTally())
    .merge(throughJson(rest.toJSON()));
  const rounded = (report: object) =>
    JSON.stringify(report, (_, n) => (typeof n === 'number' ? n.toPrecision(10) : n));
  expect(rounded(merged.report())).toBe(rounded(shoeStatistics(shoes)));
});

test('a report along the way does not change the last one', () => {
  const tally = new ShoeTally();
  for (const shoe of FEW) tally.add(shoe).report();
  expect(tally.report()).toEqual(shoeStatistics(FEW));
});

test.each(['', 'T', 'B', 'BP'])('a shoe of "%s" gives plain JSON', (letters) => {
  for (const report of [
    shoeStatistics([shoeOf(letters)]),
    compareWithSimulated(shoeOf(letters), { shoes: 100 }),
  ]) {
    expect(throughJson(report)).toEqual(report);
  }
});

describe('on fair shoes', () => {
  const reports = Array.from({ length: 400 }, (_, at) =>
    shoeStatistics(FAIR.slice(at * 10, at * 10 + 10)),
  );
  const share = (flags: boolean[]) => flags.filter(Boolean).length / flags.length;

  test.each<[string, (report: (typeof reports)[number]) => readonly Figure[]]>([
    ['wins', ({ wins }) => Object.values(wins)],
    [
      'pairs and naturals',
      ({ pairs, naturals }) => [...Object.values(pairs), ...Object.values(naturals)],
    ],
    ['winning totals', ({ winningTotals }) => winningTotals.any],
    ['side bets', ({ sideBets }) => Object.values(sideBets)],
    ['streaks', ({ streaks }) => streaks.any],
    ['chops', ({ chops }) => chops],
    ['dragons', ({ dragons }) => dragons],
    ['following', ({ following }) => following.methods],
  ])('about 5%% of the intervals for %s miss', (_, figures) => {
    const outside = share(reports.flatMap(figures).map((one) => one.outside));
    expect(outside).toBeGreaterThan(0.03);
    expect(outside).toBeLessThan(0.07);
  });

  test('about 5% fail the runs test, and no more find that the roads predict', () => {
    expect(
      Math.abs(share(reports.map(({ runsTest }) => runsTest!.pValue < 0.05)) - 0.05),
    ).toBeLessThan(0.025);
    expect(share(reports.map(({ following }) => following.verdict === 'differs'))).toBeLessThan(
      0.07,
    );
  });

  test('the formulas hold over all of them together', () => {
    const { streaks, chops, dragons, following } = shoeStatistics(FAIR);
    const figures = [
      ...streaks.banker,
      ...streaks.player,
      ...chops,
      ...dragons,
      ...following.methods,
    ];
    expect(Math.min(...figures.map(({ pValue }) => pValue))).toBeGreaterThan(0.01 / figures.length);
  });

  test('about 5% count as unusual among simulated ones', () => {
    const compared = FAIR.slice(0, 400).map((shoe, seed) =>
      compareWithSimulated(shoe, { shoes: 199, seed: seed + 100 }),
    );
    expect(Math.abs(share(compared.map(({ pValue }) => pValue <= 0.05)) - 0.05)).toBeLessThan(0.03);
    const ties =
      compared.reduce((sum, { traits }) => sum + traits[1]!.mean - traits[1]!.value, 0) / 400;
    expect(Math.abs(ties)).toBeLessThan(0.4);
  });
});

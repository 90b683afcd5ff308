import {
  allBets,
  buildRoads,
  cardCount,
  computeOdds,
  createShoe,
  dealShoe,
  DERIVED_ROADS,
  findBet,
  resolveRules,
  settleBet,
  shoeComposition,
  type Settlement,
  type ShoeRecord,
  type TableRulesInput,
} from '@sabot/engine';
import { describe, expect, test } from 'vitest';
import {
  COUNT_PRESETS,
  ENGINES,
  ROAD_AIMS,
  simulateRecorded,
  type StrategyInput,
} from './index.ts';
import { runHere } from './testing/runs.ts';

const WINNERS = { B: 'banker', P: 'player', T: 'tie' } as const;
const ON_PLAYER = { kind: 'fixed', bet: 'player' } as const;

function shoeOf(results: string): ShoeRecord {
  return createShoe({ coups: [...results].map((letter) => ({ winner: WINNERS[letter as 'B'] })) });
}

describe.each(ENGINES)('on the %s engine', (engine) => {
  async function play(strategy: StrategyInput, results: string, rules?: TableRulesInput) {
    const study = { rules, strategies: [{ bet: ON_PLAYER, ...strategy }] };
    return (await simulateRecorded(study, [shoeOf(results)], { engine })).strategies[0]!;
  }

  /** The stake on each coup, found by playing one coup more each time. */
  async function stakes(strategy: StrategyInput, results: string, rules?: TableRulesInput) {
    const wagered = [0];
    for (let coups = 1; coups <= results.length; coups++) {
      wagered.push((await play(strategy, results.slice(0, coups), rules)).wagered);
    }
    return wagered
      .slice(1)
      .map((sum, coup) => sum - wagered[coup]!)
      .join(' ');
  }

  // The bet is Player, so P wins, B loses and T pushes.
  test.each([
    [{ system: 'flat' }, 'BBPT', '1 1 1 1'],
    [{ system: 'martingale' }, 'BBTBPB', '1 2 4 4 8 1'],
    [{ system: 'paroli' }, 'PPPPBPB', '1 2 4 1 2 1 2'],
    [{ system: 'paroli', wins: 2 }, 'PPPP', '1 2 1 2'],
    [{ system: 'fibonacci' }, 'BBBBBPPPB', '1 1 2 3 5 8 3 1 1'],
    [{ system: 'dalembert' }, 'PBBTPPPB', '1 1 2 3 3 2 1 1'],
    [{ system: 'labouchere' }, 'BPTBPPPB', '5 6 6 6 8 7 5 5'],
    [{ system: 'labouchere', line: [1, 2, 3] }, 'PBPB', '4 2 4 4'],
    [{ system: '1-3-2-6' }, 'PPPPPPBP', '1 3 2 6 1 3 2 1'],
    [{ system: 'oscars-grind' }, 'BBBBBPBPPPB', '1 1 1 1 1 1 2 2 3 2 1'],
    [{ system: 'ladder', steps: [1, 3, 7] }, 'BBBBPB', '1 3 7 1 3 1'],
    [{ system: 'ladder', steps: [2, 5, 9], back: 1, atTop: 'stay' }, 'BBBPPPB', '2 5 9 9 5 2 2'],
    [{ system: 'ladder', steps: [1, 4], climbOn: 'win' }, 'PBPP', '1 4 1 4'],
  ] as const)('%j on %s stakes %s', async (staking, results, wanted) => {
    expect(await stakes({ staking }, results)).toBe(wanted);
  });

  const staking = { system: 'martingale' } as const;

  test('the table’s maximum cuts a stake', async () => {
    expect(await stakes({ staking, limits: { min: 1, max: 5 } }, 'BBBBPB')).toBe('1 2 4 5 5 1');
    const rules = { limits: { min: 200, max: 700 } };
    expect(await stakes({ staking, stake: 2, limits: 'table' }, 'BBBB', rules)).toBe('2 4 7 7');
  });

  test('a short bankroll goes all in, or leaves', async () => {
    expect(await stakes({ staking, bankroll: 10 }, 'BBBBB')).toBe('1 2 4 3 0');
    const allIn = await play({ staking, bankroll: 10 }, 'BBBBPP');
    expect(allIn).toMatchObject({ net: -10, coups: 4, endings: { ruin: 1 }, ruin: { value: 1 } });
    const leaves = await play({ staking, bankroll: 10, whenShort: 'leave' }, 'BBBPPP');
    expect(leaves).toMatchObject({ net: -7, bets: 3, endings: { ruin: 1 } });
  });

  test('a visit ends on reaching a stop, and not a coup before', async () => {
    expect(await play({ stopWin: 2 }, 'PBPPPP')).toMatchObject({
      coups: 4,
      endings: { stopWin: 1 },
    });
    expect(await play({ stopLoss: 2 }, 'BPBBPP')).toMatchObject({
      net: -2,
      endings: { stopLoss: 1 },
    });
    expect(await play({ stopLoss: 3, stopWin: 3 }, 'BBPPPP')).toMatchObject({
      endings: { completed: 1 },
    });
  });

  test('drawdown is the deepest fall from a peak', async () => {
    expect(await play({ bankroll: 20 }, 'PPPBBPBBBPPPPPB')).toMatchObject({
      drawdown: { max: 4 },
      finalBankroll: { min: 23, p50: 23, max: 23 },
    });
  });

  test('an unlimited Martingale stops, and says so, before a sum would round', async () => {
    const result = await play({ staking }, 'B'.repeat(80));
    expect(result).toMatchObject({ bets: 45, endings: { outgrown: 1 }, ruin: null });
    expect(result.exact).toEqual({ wagered: `${2n ** 45n - 1n}00`, net: `-${2n ** 45n - 1n}00` });
  });

  test('following, chopping and patterns pass over ties unless told to see them', async () => {
    expect(await play({ bet: { kind: 'follow' } }, 'TPTPBB')).toMatchObject({ bets: 4, net: 0.95 });
    expect(await play({ bet: { kind: 'chop' } }, 'TPTPBP')).toMatchObject({ bets: 4, net: 0.95 });
    const after = (text: string) =>
      ({ bet: { kind: 'pattern', rules: [{ after: text, bet: 'player' }] } }) as const;
    expect(await stakes(after('bbp'), 'BBBTPTPBBPB')).toBe('0 0 0 0 0 1 1 0 0 0 1');
    expect(await stakes(after('BT'), 'BTTBBTP')).toBe('0 0 1 0 0 0 1');
    expect(await stakes(after('BT'), 'BTTBBTP', { lockAfterTie: true })).toBe('0 0 1 1 0 0 1');
  });

  test('a visit carries its progression from shoe to shoe, and ends at its length', async () => {
    const study = { visit: { shoes: 2, coups: 3 }, strategies: [{ bet: ON_PLAYER, staking }] };
    const { strategies } = await simulateRecorded(study, ['BB', 'BB', 'BB'].map(shoeOf), {
      engine,
    });
    expect(strategies[0]).toMatchObject({
      visits: 2,
      coups: 5,
      wagered: 7 + 3,
      unitsPerShoe: -10 / 3,
    });
  });

  /** Compares a strategy with the engine's own settlement of the bets that `choose` makes. */
  async function expectBets(
    strategy: StrategyInput,
    choose: (before: ShoeRecord) => string | undefined,
    given: TableRulesInput = {},
  ) {
    const rules = resolveRules(given);
    const stake = Math.round((strategy.stake ?? 1) * 100);
    const settled = [0, 1, 2, 3].flatMap((shoe) => {
      const { record } = dealShoe({ seed: 3, shoe });
      return record.coups.flatMap((coup, at) => {
        const bet = findBet(rules, choose({ ...record, coups: record.coups.slice(0, at) }) ?? '');
        return bet ? [settleBet(bet, stake, coup, { rules }) as Settlement] : [];
      });
    });
    const { strategies } = await runHere(
      { seed: 3, shoes: 4, rules, strategies: [strategy] },
      engine,
    );
    expect(settled.length).toBeGreaterThan(0);
    expect(strategies[0]).toMatchObject({
      bets: settled.length,
      exact: { net: String(settled.reduce((sum, { net }) => sum + net, 0)) },
    });
  }

  test.each(DERIVED_ROADS)('%s bets as the engine’s ask road shows', async (road) => {
    for (const aim of ROAD_AIMS) {
      await expectBets({ bet: { kind: 'road', road, aim } }, (before) => {
        const roads = buildRoads(before);
        const last = roads[road].at(-1)?.colour;
        const other = last && (last === 'red' ? 'blue' : 'red');
        const colour = { red: 'red', blue: 'blue', same: last, opposite: other }[aim];
        return (['banker', 'player'] as const).find(
          (side) => colour !== undefined && roads.ask[side][road]?.colour === colour,
        );
      });
    }
  });

  test('a count bets when the engine’s count is triggered', async () => {
    for (const bet of [COUNT_PRESETS.dragon7, { ...COUNT_PRESETS.panda8, trigger: 0.3 }]) {
      await expectBets({ bet }, (before) =>
        cardCount(shoeComposition(before), bet).triggered ? bet.bet : undefined,
      );
    }
  });

  test('every bet pays, and rounds, as the engine settles it', async () => {
    for (const { id } of allBets()) {
      await expectBets({ bet: { kind: 'fixed', bet: id }, stake: 1.37 }, () => id);
    }
    const tables = [
      { variant: 'ez' },
      { variant: 'super6' },
      { commission: { roundUpTo: 25 } },
    ] as const;
    for (const rules of tables) await expectBets({ stake: 7.01 }, () => 'banker', rules);
  });

  test('perfect counting finds the engine’s exact odds before each coup', async () => {
    const [decks, procedure] = [2, { cutDepth: 0 }];
    const bets = allBets().map(({ id }) => id);
    const found = [0, 1, 2, 3, 4, 5].flatMap((shoe) => {
      const { record } = dealShoe({ seed: 4, shoe, decks, procedure });
      return record.coups.map((_, at) => {
        const left = shoeComposition({ ...record, coups: record.coups.slice(0, at) });
        return { late: left.penetration >= 0.5, odds: computeOdds(left).bets };
      });
    });
    const experiment = {
      seed: 4,
      shoes: 6,
      rules: { decks, procedure },
      perfectCounting: { bets, bands: 2 },
    };
    for (const { bet, bands, unitsPerShoe } of (await runHere(experiment, engine))
      .perfectCounting) {
      const positive = found.filter(({ odds }) => odds[bet]!.positive);
      const late = positive.filter((coup) => coup.late).length;
      expect(
        bands.map((band) => band.positive),
        bet,
      ).toEqual([positive.length - late, late]);
      expect(bands[1]!.coups).toBe(found.filter((coup) => coup.late).length);
      const worth = positive.reduce((sum, { odds }) => sum + odds[bet]!.ev, 0);
      expect(unitsPerShoe.value).toBeCloseTo(worth / 6, 7);
    }
  });
});

test('the presets give Jacobson’s published figures', async () => {
  const strategies = [{ bet: COUNT_PRESETS.dragon7 }, { bet: COUNT_PRESETS.panda8 }];
  const [dragon, panda] = (await runHere({ seed: 1, shoes: 2_000_000, strategies })).strategies;
  // Three standard errors of this sample, and the published figures' rounding.
  expect(Math.abs(dragon!.betRate - 0.0916)).toBeLessThan(0.0003);
  expect(Math.abs(panda!.betRate - 0.0461)).toBeLessThan(0.0002);
  expect(Math.abs(dragon!.unitsPerShoe - 0.597)).toBeLessThan(0.04);
  expect(Math.abs(panda!.unitsPerShoe - 0.237)).toBeLessThan(0.022);
});

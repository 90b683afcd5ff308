import { describe, expect, test } from 'vitest';
import { parseExperiment } from '../experiment/parse.ts';
import type { ExperimentInput } from '../experiment/types.ts';
import { compileKernel } from '../kernel/compile.ts';
import { planStudy } from '../plan.ts';
import { createRunner } from '../runner.ts';
import { addTally, emptyTally } from '../tally.ts';
import { runHere } from '../testing/runs.ts';
import { describeRun } from './dealt.ts';
import { describeStrategy } from './strategy.ts';

const BANKER_EDGE = 0.010579;
const PLAYER_WINS = 0.446247 / (0.446247 + 0.458597);

/** The first strategy's results on successive ranges of the experiment's size. */
async function repeat(input: ExperimentInput, times: number) {
  const experiment = parseExperiment(input);
  const plan = planStudy(experiment);
  const runner = await createRunner(await compileKernel(), plan, BigInt(experiment.seed));
  const { room } = runner.take();
  return Array.from({ length: times }, (_, time) => {
    runner.deal({ firstShoe: time * experiment.shoes, shoes: experiment.shoes });
    return describeStrategy(plan, 0, runner.take(room));
  });
}

test('spreads, bins and the fan are those of the visits taken one by one', async () => {
  const strategies = [{ stake: 5, bankroll: 400, staking: { system: 'dalembert' } }] as const;
  const visits = await repeat({ seed: 6, shoes: 1, strategies }, 200);
  const all = (await runHere({ seed: 6, shoes: 200, strategies })).strategies[0]!;
  const sorted = (amounts: number[]) => amounts.toSorted((a, b) => a - b);
  const expectRoundedDown = (shown: number, exact: number, start: number) => {
    expect(shown).toBeLessThanOrEqual(exact);
    expect(exact - shown).toBeLessThanOrEqual(Math.abs(exact - start) / 100);
  };
  const finals = sorted(visits.map(({ finalBankroll }) => finalBankroll.max));
  const falls = sorted(visits.map(({ drawdown }) => drawdown.max));
  for (const percent of [5, 25, 50, 75, 95] as const) {
    const midway = sorted(visits.map(({ fan }) => fan[6]!.mean));
    expectRoundedDown(all.finalBankroll[`p${percent}`], finals[percent * 2 - 1]!, 400);
    expectRoundedDown(all.drawdown[`p${percent}`], falls[percent * 2 - 1]!, 0);
    expectRoundedDown(all.fan[6]![`p${percent}`], midway[percent * 2 - 1]!, 400);
  }
  expect(all.finalBankroll).toMatchObject({ min: finals[0], max: finals[199] });
  expect(all.ahead.value).toBe(finals.filter((amount) => amount > 400).length / 200);
  const { bins } = all.finalBankroll;
  expect(bins.map(({ visits }) => visits)).toEqual(
    bins.map(({ from, to }) => finals.filter((amount) => amount >= from && amount < to).length),
  );
  expect(bins.reduce((sum, bin) => sum + bin.visits, 0)).toBe(200);
});

test('a fan’s point is the end of a visit that long, beside the house edge on its stakes', async () => {
  const run = async (coups: number) =>
    (await runHere({ seed: 2, shoes: 400, visit: { shoes: 2, coups }, strategies: [{}] }))
      .strategies[0]!;
  const { fan, expectedLoss, wagered } = await run(120);
  expect(fan.map(({ coup }) => coup)).toEqual(Array.from({ length: 13 }, (_, mark) => mark * 10));
  expect(fan[9]).toEqual((await run(90)).fan.at(-1));
  for (const { coup, expected } of fan) expect(expected).toBeCloseTo(-coup * BANKER_EDGE, 3);
  expect(expectedLoss / wagered).toBeCloseTo(BANKER_EDGE, 6);
});

test('the risk of ruin is the gambler’s ruin formula', async () => {
  const strategies = [{ bet: { kind: 'fixed', bet: 'player' }, bankroll: 5, stopWin: 5 }] as const;
  const result = await runHere({ seed: 1, visits: 50_000, visit: { shoes: 4 }, strategies });
  const { ruin, endings } = result.strategies[0]!;
  const wanted = 1 / (1 + (PLAYER_WINS / (1 - PLAYER_WINS)) ** 5);
  expect(endings).toMatchObject({ completed: 0, stopLoss: 0, stopWin: 50_000 - endings.ruin });
  expect(Math.abs(ruin!.value - wanted)).toBeLessThan(ruin!.high! - ruin!.low!);
  expect(ruin!.high! - ruin!.low!).toBeCloseTo(2 * 1.96 * Math.sqrt(0.249 / 50_000), 4);
});

describe('95% intervals of the edge', () => {
  const martingale = { staking: { system: 'martingale' } } as const;
  test.each([
    ['flat stakes', {}, 0.98],
    ['an unlimited Martingale', martingale, 1],
    [
      'a Martingale whose ruin a small sample seldom sees',
      { ...martingale, bankroll: 4000, stopWin: 1 },
      1,
    ],
    ['Labouchère', { staking: { system: 'labouchere' }, bankroll: 1000 }, 1],
    ['Paroli', { staking: { system: 'paroli', wins: 12 } }, 1],
  ] as const)('hold the true edge for %s', async (_, strategy, most) => {
    const runs = await repeat({ seed: 8, shoes: 100, strategies: [strategy] }, 300);
    const held = runs.filter(({ edge }) => edge!.low! <= BANKER_EDGE && BANKER_EDGE <= edge!.high!);
    expect(held.length / 300).toBeGreaterThan(0.92);
    expect(held.length / 300).toBeLessThanOrEqual(most);
  });

  test('are withheld for a handful of visits', async () => {
    const [few] = await repeat({ seed: 1, shoes: 29, strategies: [{}] }, 1);
    expect(few!.edge).toMatchObject({ low: null, high: null });
  });
});

test('nothing overflows or rounds at 10^12 coups and beyond', async () => {
  const experiment = parseExperiment({ seed: 1, shoes: 100, strategies: [{ stake: 999_999.99 }] });
  const plan = planStudy(experiment);
  const runner = await createRunner(await compileKernel(), plan, 1n);
  runner.deal(experiment);
  const tally = runner.take();
  const describe = (shoes: number) =>
    describeRun(experiment, plan, [{ firstShoe: 0, shoes }], tally, {
      ...{ seconds: 0, engine: 'wasm', threads: 1, fallbacks: [], stopped: false },
    });
  const once = describe(100);
  for (let doubling = 0; doubling < 30; doubling++) {
    const copy = emptyTally(plan);
    addTally(copy, tally);
    addTally(tally, copy);
  }
  const many = describe(100 * 2 ** 30);
  const [small, large] = [once.strategies[0]!, many.strategies[0]!];
  expect(many.coups).toBeGreaterThan(8e12);
  expect(many.wins.tie).toBe(once.wins.tie * 2 ** 30);
  expect(BigInt(large.exact.wagered)).toBe(BigInt(many.coups) * 99_999_999n);
  expect(BigInt(large.exact.net)).toBe(BigInt(small.exact.net) << 30n);
  expect(large.drawdown).toEqual(small.drawdown);
});

test('the kernel’s sums stay exact over its largest piece at the largest stakes', async () => {
  const strategies = [{ stake: 1e9, staking: { system: 'ladder', steps: [40_001] } }] as const;
  const shoes = 2 ** 18;
  const result = await runHere({ seed: 1, shoes, visit: { coups: 1 }, strategies });
  const { exact, bets, finalBankroll } = result.strategies[0]!;
  const stake = 40_001n * 10n ** 11n;
  const won = BigInt(Math.round(result.strategies[0]!.ahead.value * shoes));
  const lost = BigInt(finalBankroll.bins[0]!.visits);
  expect(bets).toBe(shoes);
  expect(exact.wagered).toBe(String(stake * BigInt(shoes)));
  expect(exact.net).toBe(String((won * stake * 19n) / 20n - lost * stake));
});

import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  COUNT_PRESETS,
  mergeResults,
  simulate,
  type ExperimentInput,
  type Progress,
  type SimulationResult,
} from './index.ts';
import { findingsOf, runHere } from './testing/runs.ts';

const EXPERIMENT: ExperimentInput = {
  seed: '18446744073709551615',
  firstShoe: 9,
  visits: 701,
  visit: { shoes: 3 },
  strategies: [{ staking: { system: 'martingale' }, bankroll: 200 }, { bet: COUNT_PRESETS.panda8 }],
};
const ENDLESS = { ...EXPERIMENT, visits: 1e12 };

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test('the findings depend on neither the threads nor the engine', async () => {
  const wanted = findingsOf(await runHere(EXPERIMENT));
  for (const [engine, threads] of [
    ['wasm', 1],
    ['wasm', 2],
    ['wasm', 5],
    ['ts', 2],
  ] as const) {
    const result = await simulate(EXPERIMENT, { engine, threads });
    expect(result).toMatchObject({ engine, threads, fallbacks: [], stopped: false, shoes: 2103 });
    expect(findingsOf(result)).toEqual(wanted);
  }
});

test('a seed’s result is frozen', async () => {
  const { coups, wins, pairs, strategies } = await simulate(EXPERIMENT);
  expect({ coups, wins, pairs, money: strategies.map(({ exact }) => exact) })
    .toMatchInlineSnapshot(`
    {
      "coups": 170941,
      "money": [
        {
          "net": "-817179",
          "wagered": "53339798",
        },
        {
          "net": "55000",
          "wagered": "745800",
        },
      ],
      "pairs": {
        "banker": 12698,
        "player": 12851,
      },
      "wins": {
        "banker": 78186,
        "player": 76484,
        "tie": 16271,
      },
    }
  `);
});

test('bad options are refused', async () => {
  await expect(simulate(EXPERIMENT, { threads: 0 })).rejects.toMatchObject({
    code: 'out-of-range',
  });
  await expect(simulate(EXPERIMENT, { engine: 'gpu' as 'ts' })).rejects.toMatchObject({
    code: 'unknown-choice',
  });
});

describe('progress and stopping', () => {
  async function stopAfter(reports: number) {
    const controller = new AbortController();
    const seen: Progress<SimulationResult>[] = [];
    const result = await simulate(ENDLESS, {
      threads: 2,
      signal: controller.signal,
      onProgress: (progress) => void (seen.push(progress) === reports && controller.abort()),
    });
    return { result, seen };
  }

  test('results stream in, and a stopped run is exactly a run of the shoes it finished', async () => {
    const { result, seen } = await stopAfter(2);
    expect(seen).toHaveLength(3);
    expect(seen[0]).toMatchObject({
      total: 3e12,
      result: { shoes: seen[0]!.done, stopped: false },
    });
    expect(seen[0]!.secondsLeft).toBeGreaterThan(0);
    expect(seen[2]).toMatchObject({ done: result.shoes, secondsLeft: 0, result });
    expect(result).toMatchObject({
      stopped: true,
      ranges: [{ firstShoe: 9, shoes: result.shoes }],
    });
    const whole = await runHere({ ...EXPERIMENT, visits: result.shoes / 3 });
    expect(result.tally).toEqual(whole.tally);
    const rest = await runHere({ ...EXPERIMENT, firstShoe: 9 + result.shoes, visits: 1 });
    expect(mergeResults([result, rest]).shoes).toBe(result.shoes + 3);
  });

  test('a run stopped before it starts has zeros, and no NaN', async () => {
    const experiment = { ...ENDLESS, perfectCounting: {} };
    const result = await simulate(experiment, { signal: AbortSignal.abort() });
    expect(result).toMatchObject({ shoes: 0, coups: 0, ranges: [], stopped: true });
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  });

  test('an error in the listener ends the run', async () => {
    const onProgress = () => {
      throw new Error('listener');
    };
    await expect(simulate(ENDLESS, { onProgress })).rejects.toThrow('listener');
  });
});

describe('fallbacks', () => {
  test('nothing is compiled at import; without SIMD the twin runs, and says so', async () => {
    const wanted = findingsOf(await runHere(EXPERIMENT));
    const compile = vi.spyOn(WebAssembly, 'compile');
    const instantiate = vi.spyOn(WebAssembly, 'instantiate');
    compile.mockRejectedValue(new WebAssembly.CompileError('invalid opcode 0xfd'));
    vi.resetModules();
    const fresh = await import('./index.ts');
    expect([compile.mock.calls, instantiate.mock.calls]).toEqual([[], []]);
    const result = await fresh.simulate(EXPERIMENT);
    expect(result).toMatchObject({ engine: 'ts', fallbacks: ['no-simd'] });
    expect(findingsOf(result)).toEqual(wanted);
  });

  test('where workers are forbidden it runs in place, can be stopped, and says so', async () => {
    vi.stubGlobal('Worker', function () {
      throw new Error('forbidden');
    });
    const result = await simulate(EXPERIMENT, { threads: 4 });
    expect(result).toMatchObject({ engine: 'wasm', threads: 1, fallbacks: ['no-workers'] });
    expect(findingsOf(result)).toEqual(findingsOf(await runHere(EXPERIMENT)));
    expect((await simulate(ENDLESS, { signal: AbortSignal.timeout(50) })).stopped).toBe(true);
  });
});

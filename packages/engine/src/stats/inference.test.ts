import { expect, test } from 'vitest';
import { chopsAtLeast, dragonChances, streaksAtLeast } from './expectations.ts';
import { binomialPValue, holmAdjusted, normalPValue, proportionInterval } from './inference.ts';

test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])('Wilson’s interval for %i of %i is Newcombe’s (1998)', (count, n, low, high) => {
  expect(proportionInterval(count, n)).toEqual({
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  });
});

test.each([
  [0, 1],
  [1, 0.3173105078629141],
  [-1.959963984540054, 0.05],
  [3, 0.002699796063260189],
  [4, 6.334248366623973e-5],
  [10, 1.523970604832105e-23],
])('the normal p-value of %d is %d', (z, p) => {
  expect(normalPValue(z) / p).toBeCloseTo(1, 10);
});

test('binomial p-values equal sums in whole numbers', () => {
  for (const n of [1, 10, 19, 20, 200]) {
    let ways = 1n;
    const terms = Array.from({ length: n + 1 }, (_, k) => {
      if (k > 0) ways = (ways * BigInt(n - k + 1)) / BigInt(k);
      return ways * 3n ** BigInt(k) * 7n ** BigInt(n - k);
    });
    const chance = (part: bigint[]) => Number(part.reduce((a, b) => a + b)) / 10 ** n;
    for (let k = 0; k <= n; k++) {
      const exact = Math.min(1, 2 * chance(terms.slice(0, k + 1)), 2 * chance(terms.slice(k)));
      expect(binomialPValue(k, n, 0.3) / exact).toBeCloseTo(1, 9);
    }
  }
});

test('binomial p-values hold at the extremes', () => {
  expect(binomialPValue(4_002_000, 8_000_000, 0.5)).toBeCloseTo(
    normalPValue(1999.5 / Math.sqrt(2e6)),
    6,
  );
  expect([binomialPValue(0, 5, 0), binomialPValue(1, 5, 0), binomialPValue(4, 5, 1)]).toEqual([
    1, 0, 0,
  ]);
});

test('Holm’s correction', () => {
  expect(holmAdjusted([0.01, 0.04, 0.03, 0.005])).toEqual([0.03, 0.06, 0.06, 0.02]);
});

test('streaks, chops and dragons by formula equal a count over every sequence', () => {
  const [n, p] = [10, 0.6];
  const sequences = Array.from({ length: 2 ** n }, (_, bits) => bits.toString(2).padStart(n, '0'));
  const mean = (count: (text: string) => number) =>
    sequences.reduce(
      (sum, text) =>
        sum + count(text) * [...text].reduce((w, bit) => w * (bit === '1' ? p : 1 - p), 1),
      0,
    );
  const changes = (text: string) =>
    [...text.slice(1)].map((bit, at) => Number(bit !== text[at])).join('');
  for (let length = 1; length <= n + 1; length++) {
    const runs = (text: string) => text.match(new RegExp(`1{${length},}`, 'g'))?.length ?? 0;
    const hasDragon = (text: string) => Number(new RegExp(`0{${length}}|1{${length}}`).test(text));
    expect(streaksAtLeast(length, n, p)).toBeCloseTo(mean(runs), 12);
    expect(chopsAtLeast(length, n, p)).toBeCloseTo(
      mean((text) => runs(changes(text))),
      12,
    );
    expect(dragonChances(length, n, p)[n]).toBeCloseTo(mean(hasDragon), 12);
  }
});

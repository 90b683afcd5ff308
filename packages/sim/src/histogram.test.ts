import fc from 'fast-check';
import { expect, test } from 'vitest';
import { amountOf, bucketOf } from './histogram.ts';
import { BUCKETS } from './layout.ts';

test('amounts are rounded down to three significant digits', () => {
  const amounts = [0, 999, 1000, 1009, 123_456, -1, -1000, -1001, -123_456, -124_000];
  expect(amounts.map((amount) => amountOf(bucketOf(amount)))).toEqual([
    0, 999, 1000, 1000, 123_000, -1, -1000, -1010, -124_000, -124_000,
  ]);
});

test('every exact amount has a bucket, and lies inside it', () => {
  fc.assert(
    fc.property(fc.maxSafeInteger(), fc.nat(52), (whole, shift) => {
      const amount = Math.floor(whole / 2 ** shift);
      const bucket = bucketOf(amount);
      expect(bucket >= 0 && bucket < BUCKETS).toBe(true);
      expect(amountOf(bucket)).toBeLessThanOrEqual(amount);
      expect(amountOf(bucket + 1)).toBeGreaterThan(amount);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

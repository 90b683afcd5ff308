import { expect, test } from 'vitest';
import { simulate } from './index.ts';

test('the expected loss of a flat stake includes the rounding of its commission', async () => {
  const { strategies } = await simulate(
    { seed: 1, shoes: 20, strategies: [{ stake: 0.1 }] },
    { threads: 1 },
  );
  // Half a cent of commission is rounded up to a cent, so Banker pays 9:10.
  const edge = (2230518282592256 - 0.9 * 2292252566437888) / 4998398275503360;
  expect(strategies[0].expectedLoss / strategies[0].wagered).toBeCloseTo(edge, 4);
});

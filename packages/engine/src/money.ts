import { requireInteger, SabotError, shown } from './errors.ts';

/** An exact pay-out: `[3, 2]` pays three for every two staked, and `[0, 1]` is a push. */
export type Ratio = readonly [number, number];

/** The largest stake or purse that may be declared, in minor units. */
export const MAX_AMOUNT = 100_000_000_000;
const MAX_RATIO_TERM = 1_000_000;
const MAX_PAY_OUT = 10_000;

/** Percentages have at most four decimals, so each is a whole number of millionths. */
export const MILLION = 1_000_000;

export function millionths(percent: number): number {
  return Math.round(percent * 10_000);
}

export function checkPercent(name: string, percent: unknown): number {
  const inRange = typeof percent === 'number' && percent >= 0 && percent <= 100;
  if (inRange && millionths(percent) / 10_000 === percent) return percent;
  throw new SabotError(
    'bad-percent',
    `${name} must be a percentage from 0 to 100 with at most four decimals, not ${shown(percent)}`,
    { name, value: shown(percent) },
  );
}

function badRatio(text: string): SabotError {
  return new SabotError(
    'bad-pay-out',
    `"${text}" is not a pay-out: write it as 11, 1.5 or 3:2, up to ${MAX_PAY_OUT} to 1`,
    { text, max: MAX_PAY_OUT },
  );
}

export function checkRatio(name: string, ratio: unknown): Ratio {
  if (!Array.isArray(ratio) || ratio.length !== 2) throw badRatio(shown(ratio));
  const paid = requireInteger(name, ratio[0], 0, MAX_RATIO_TERM);
  const staked = requireInteger(name, ratio[1], 1, MAX_RATIO_TERM);
  if (paid > staked * MAX_PAY_OUT) throw badRatio(`${paid}:${staked}`);
  return [paid, staked];
}

export function lowestTerms([paid, staked]: Ratio): Ratio {
  let [a, b] = [paid, staked];
  while (b > 0) [a, b] = [b, a % b];
  return [paid / a, staked / a];
}

/** Reads `11`, `0.54`, `1,5`, `3:2` or `19/20`. */
export function parseRatio(text: string): Ratio {
  const match = /^(\d{1,6})(?:[.,](\d{1,4}))?(?:\s*[:/]\s*([1-9]\d{0,5}))?$/.exec(text.trim());
  if (match === null) throw badRatio(text);
  const [, whole = '', decimals = '', staked = '1'] = match;
  const ratio = lowestTerms([Number(whole + decimals), Number(staked) * 10 ** decimals.length]);
  return checkRatio('pay-out', ratio);
}

/** Such as `'11:1'` or `'19:20'`. */
export function formatRatio(ratio: Ratio): string {
  return lowestTerms(ratio).join(':');
}

/** `amount` times a ratio, rounded down to the minor unit. */
export function scaleDown(amount: number, [paid, staked]: Ratio): number {
  return Number((BigInt(amount) * BigInt(paid)) / BigInt(staked));
}

/** A percentage of `amount`, rounded up to a multiple of `step` but never above `amount`. */
export function commissionOn(amount: number, percent: number, step: number = 1): number {
  const divisor = BigInt(MILLION) * BigInt(step);
  const steps = (BigInt(amount) * BigInt(millionths(percent)) + divisor - 1n) / divisor;
  return Math.min(amount, Number(steps) * step);
}

export function sum(amounts: Iterable<number>): number {
  let total = 0;
  for (const amount of amounts) total += amount;
  return total;
}

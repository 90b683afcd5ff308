/** The two-sided 95% point of the normal distribution. */
export const Z_95 = 1.959963984540054;

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** Wilson's 95% interval for a proportion. With no trials it is 0 to 1. */
export function proportionInterval(count: number, trials: number): Interval {
  if (trials === 0) return { low: 0, high: 1 };
  const square = Z_95 ** 2;
  const middle = (count + square / 2) / (trials + square);
  const reach =
    (Z_95 * Math.sqrt((count * (trials - count)) / trials + square / 4)) / (trials + square);
  return { low: count === 0 ? 0 : middle - reach, high: count === trials ? 1 : middle + reach };
}

function logFactorial(n: number): number {
  if (n < 20) return n < 2 ? 0 : Math.log(n) + logFactorial(n - 1);
  const correction = 1 / (12 * n) - 1 / (360 * n ** 3) + 1 / (1260 * n ** 5);
  return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + correction;
}

/** The chance of `count` or fewer. Below the mean the terms shrink, so few are needed. */
function lowerTail(count: number, trials: number, chance: number): number {
  if (count === trials) return 1;
  if (chance === 1) return 0;
  const ways = logFactorial(trials) - logFactorial(count) - logFactorial(trials - count);
  let term = Math.exp(ways + count * Math.log(chance) + (trials - count) * Math.log1p(-chance));
  let total = 0;
  for (let k = count; k >= 0 && term > total * Number.EPSILON; k--) {
    total += term;
    term *= (k * (1 - chance)) / ((trials - k + 1) * chance);
  }
  return total;
}

/** The exact two-sided binomial test: twice the smaller tail, at most 1. */
export function binomialPValue(count: number, trials: number, chance: number): number {
  if (count === trials * chance) return 1;
  const low = count < trials * chance;
  return Math.min(
    1,
    2 * lowerTail(low ? count : trials - count, trials, low ? chance : 1 - chance),
  );
}

/** The chance that a standard normal variable lies farther from zero than `z`. */
export function normalPValue(z: number): number {
  const x = Math.abs(z);
  const density = Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI);
  if (x > 3) {
    // Laplace's continued fraction keeps its precision far out in the tail.
    let denominator = x;
    for (let k = 100; k > 0; k--) denominator = x + k / denominator;
    return (2 * density) / denominator;
  }
  let series = 0;
  for (let term = x, k = 3; term > Number.EPSILON; term *= (x * x) / k, k += 2) series += term;
  return 1 - 2 * density * series;
}

/** Holm's correction: p-values that may each be read as if it were the only test. */
export function holmAdjusted(pValues: readonly number[]): number[] {
  const sorted = pValues.toSorted((a, b) => a - b);
  return pValues.map((p) => {
    const steps = sorted.slice(0, sorted.lastIndexOf(p) + 1);
    return Math.min(1, Math.max(...steps.map((other, rank) => other * (sorted.length - rank))));
  });
}

/** How often something happened beside how often it should. Rates are null when `n` is 0. */
export interface Figure {
  readonly count: number;
  /** The cases in which it could have been seen. */
  readonly n: number;
  readonly expectedCount: number;
  readonly rate: number | null;
  readonly expectedRate: number | null;
  /** 95%, around the observed rate. */
  readonly interval: Interval;
  /** Two-sided, and not corrected for the number of figures. */
  readonly pValue: number;
  /** The expected rate is outside the interval, as about one in twenty is by chance. */
  readonly outside: boolean;
}

export function figure(count: number, n: number, expectedCount: number): Figure {
  const interval = proportionInterval(count, n);
  if (n === 0) {
    return {
      count,
      n,
      expectedCount: 0,
      rate: null,
      expectedRate: null,
      interval,
      pValue: 1,
      outside: false,
    };
  }
  const expectedRate = Math.min(1, Math.max(0, expectedCount / n));
  const pValue = binomialPValue(count, n, expectedRate);
  const outside = expectedRate < interval.low || expectedRate > interval.high;
  return { count, n, expectedCount, rate: count / n, expectedRate, interval, pValue, outside };
}

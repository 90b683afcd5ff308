/** An exact number, with its nearest double for display. */
export interface Fraction {
  /** In lowest terms, such as `'9/11'`; a whole number has no denominator. */
  readonly exact: string;
  readonly approx: number;
}

const PRECISION = 10n ** 40n;

/** The denominator must be positive. */
export function fraction(numerator: bigint, denominator: bigint): Fraction {
  let [a, b] = [numerator < 0n ? -numerator : numerator, denominator];
  while (b > 0n) [a, b] = [b, a % b];
  const [top, bottom] = [numerator / a, denominator / a];
  return {
    exact: bottom === 1n ? String(top) : `${top}/${bottom}`,
    approx: Number(`${(top * PRECISION) / bottom}e-40`),
  };
}

export function total(values: readonly bigint[]): bigint {
  return values.reduce((a, b) => a + b, 0n);
}

export function dot(a: readonly bigint[], b: readonly bigint[]): bigint {
  return a.reduce((sum, value, index) => (value === 0n ? sum : sum + value * (b[index] ?? 0n)), 0n);
}

export function largest(values: readonly bigint[]): bigint {
  return values.reduce((a, b) => (b > a ? b : a));
}

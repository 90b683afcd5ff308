import { largest } from './fraction.ts';

export type Matrix = readonly (readonly bigint[])[];

/** One player's best-reply polytope, pivoted in whole numbers. The last column is the constant. */
class Polytope {
  readonly #rows: bigint[][];
  readonly #basis: number[];
  /** The columns that break ties in the ratio test, so that pivoting cannot cycle. */
  readonly #order: number[];
  #divisor = 1n;

  /** `payoffs` fills the columns from `first`, and the slack variables those from `firstSlack`. */
  constructor(payoffs: Matrix, first: number, firstSlack: number) {
    const labels = payoffs.length + (payoffs[0]?.length ?? 0);
    const shift = largest(payoffs.flat().map((value) => -value)) + 1n;
    this.#basis = payoffs.map((_, row) => firstSlack + row);
    this.#order = [labels, ...this.#basis];
    this.#rows = payoffs.map((values, row) => {
      const entries = new Array<bigint>(labels + 1).fill(0n);
      values.forEach((value, column) => (entries[first + column] = value + shift));
      entries[firstSlack + row] = entries[labels] = 1n;
      return entries;
    });
  }

  /** Brings a variable into the basis, and gives the one that leaves. */
  pivot(entering: number): number {
    const at = (row: readonly bigint[], column: number): bigint => row[column] as bigint;
    const tighter = (a: bigint[], b: bigint[]): bigint[] => {
      for (const column of this.#order) {
        const difference = at(a, column) * at(b, entering) - at(b, column) * at(a, entering);
        if (difference !== 0n) return difference < 0n ? a : b;
      }
      return a;
    };
    const pivotRow = this.#rows.filter((row) => at(row, entering) > 0n).reduce(tighter);
    const pivot = at(pivotRow, entering);
    for (const row of this.#rows.filter((other) => other !== pivotRow)) {
      const factor = at(row, entering);
      row.forEach((value, column) => {
        row[column] = (value * pivot - factor * at(pivotRow, column)) / this.#divisor;
      });
    }
    this.#divisor = pivot;
    return this.#basis.splice(this.#rows.indexOf(pivotRow), 1, entering)[0] as number;
  }

  weights(first: number, count: number): bigint[] {
    return Array.from(
      { length: count },
      (_, index) => this.#rows[this.#basis.indexOf(first + index)]?.at(-1) ?? 0n,
    );
  }
}

/** An equilibrium of a two-player game, as whole-number weights, by Lemke and Howson's method. */
export function equilibrium(
  toRows: Matrix,
  toColumns: Matrix,
): { rows: bigint[]; columns: bigint[] } {
  const [height, width] = [toRows.length, toRows[0]?.length ?? 0];
  const transposed = Array.from({ length: width }, (_, at) =>
    toColumns.map((row) => row[at] as bigint),
  );
  const rows = new Polytope(transposed, 0, height);
  const columns = new Polytope(toRows, height, 0);
  let label = rows.pivot(0);
  for (let turn = columns; label !== 0; turn = turn === rows ? columns : rows)
    label = turn.pivot(label);
  return { rows: rows.weights(0, height), columns: columns.weights(height, width) };
}

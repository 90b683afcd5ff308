// The store's own small records, kept in the meta table.
import type { LibraryOverview, NameCount, ShoeSummary } from '../library.ts';
import type { Reading, ShoeRow, Writing } from './backend.ts';
import { parseStored, SUMMARY_VERSION } from './summary.ts';

export interface Ledger {
  /** The last number given to a shoe or an import. */
  serial: number;
  /** The import that is under way or was cut short. */
  pending: number | null;
  /** The tokens of the latest writes, so that one sent again after a crash is not done twice. */
  receipts: string[];
}

interface Totals {
  readonly summaryVersion: number;
  readonly shoes: number;
  readonly coups: number;
  readonly binned: number;
}

type Names = Pick<LibraryOverview, 'tags' | 'tables'>;

export const TOTALS_KEY = 'totals';
const NO_TOTALS: Totals = { summaryVersion: SUMMARY_VERSION, shoes: 0, coups: 0, binned: 0 };
const NO_NAMES: Names = { tags: [], tables: [] };

async function readMeta<T>(reading: Reading, key: string): Promise<T | undefined> {
  const [row] = await reading.get('meta', [key]);
  return row && parseStored<T>(row);
}

export function writeMeta(writing: Writing, key: string, value: unknown): void {
  writing.put('meta', { key, data: JSON.stringify(value) });
}

export async function readLedger(reading: Reading): Promise<Ledger> {
  return (await readMeta<Ledger>(reading, 'ledger')) ?? { serial: 0, pending: null, receipts: [] };
}

export function isVisible(row: Pick<ShoeRow, 'batch'>, ledger: Ledger): boolean {
  return row.batch !== ledger.pending;
}

export async function summariesAreCurrent(reading: Reading): Promise<boolean> {
  return (await readMeta<Totals>(reading, TOTALS_KEY))?.summaryVersion === SUMMARY_VERSION;
}

export async function readOverview(reading: Reading): Promise<LibraryOverview> {
  const { shoes, coups, binned } = (await readMeta<Totals>(reading, TOTALS_KEY)) ?? NO_TOTALS;
  return { shoes, coups, binned, ...((await readMeta<Names>(reading, 'names')) ?? NO_NAMES) };
}

export function resetOverview(writing: Writing): void {
  writeMeta(writing, TOTALS_KEY, NO_TOTALS);
  writeMeta(writing, 'names', NO_NAMES);
}

function bump(counts: Map<string, number>, name: string, by: number): void {
  const sum = (counts.get(name) ?? 0) + by;
  if (sum === 0) counts.delete(name);
  else counts.set(name, sum);
}

function mergeNames(names: readonly NameCount[], changes: Map<string, number>): NameCount[] {
  const counts = new Map(changes);
  for (const { name, shoes } of names) bump(counts, name, shoes);
  return [...counts]
    .map(([name, shoes]) => ({ name, shoes }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** A change to the overview. Keeping that up to date spares the list from counting. */
export class Tally {
  #shoes = 0;
  #coups = 0;
  #binned = 0;
  readonly #tags = new Map<string, number>();
  readonly #tables = new Map<string, number>();

  count(summary: ShoeSummary, sign: 1 | -1): void {
    if (summary.binnedAt !== undefined) {
      this.#binned += sign;
      return;
    }
    this.#shoes += sign;
    this.#coups += sign * summary.coups;
    for (const tag of new Set(summary.tags)) bump(this.#tags, tag, sign);
    if (summary.table !== '') bump(this.#tables, summary.table, sign);
  }

  async apply(writing: Writing): Promise<void> {
    if (this.#shoes !== 0 || this.#coups !== 0 || this.#binned !== 0) {
      const totals = (await readMeta<Totals>(writing, TOTALS_KEY)) ?? NO_TOTALS;
      writeMeta(writing, TOTALS_KEY, {
        ...totals,
        shoes: totals.shoes + this.#shoes,
        coups: totals.coups + this.#coups,
        binned: totals.binned + this.#binned,
      });
    }
    if (this.#tags.size > 0 || this.#tables.size > 0) {
      const names = (await readMeta<Names>(writing, 'names')) ?? NO_NAMES;
      writeMeta(writing, 'names', {
        tags: mergeNames(names.tags, this.#tags),
        tables: mergeNames(names.tables, this.#tables),
      });
    }
  }
}

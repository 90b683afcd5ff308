import type { SavedShoe } from '@sabot/engine';
import { unpackShoe } from '../packing.ts';
import { pagesOf, type Backend, type ShoeRow, type Writing } from './backend.ts';
import { isVisible, readLedger, resetOverview, Tally, writeMeta, type Ledger } from './ledger.ts';
import { parseStored, summarise, toSummaryRow, type Entry } from './summary.ts';

const RECEIPTS_KEPT = 32;

/** One transaction, which keeps the summaries and the overview in step with the shoes. */
export class Edit {
  readonly writing: Writing;
  readonly ledger: Ledger;
  readonly tally: Tally = new Tally();
  /** The new revision of all that was touched; 0 for what is gone. */
  readonly shoes: Map<string, number> = new Map();
  readonly documents: Map<string, number> = new Map();

  constructor(writing: Writing, ledger: Ledger) {
    this.writing = writing;
    this.ledger = ledger;
  }

  nextSerial(): number {
    return ++this.ledger.serial;
  }

  keepReceipt(token: string): void {
    this.ledger.receipts = [...this.ledger.receipts, token].slice(-RECEIPTS_KEPT);
  }

  /** Writes a shoe that has no summary: a new one, or one that `unlist` has been called on. */
  putShoe(row: ShoeRow, shoe: SavedShoe, tally: Tally = this.tally): void {
    this.writing.put('shoes', row);
    this.list(row, shoe, tally);
    this.shoes.set(row.key, row.revision);
  }

  list(row: ShoeRow, shoe: SavedShoe, tally: Tally = this.tally): void {
    const entry = summarise(shoe, row);
    if (entry === null) return;
    this.writing.put('summaries', toSummaryRow(entry));
    tally.count(entry.summary, 1);
  }

  async unlist(ids: readonly string[]): Promise<void> {
    for (const row of await this.writing.get('summaries', ids)) {
      if (row === undefined) continue;
      this.tally.count(parseStored<Entry>(row).summary, -1);
      this.writing.remove('summaries', row.key);
    }
  }

  async removeShoes(ids: readonly string[]): Promise<void> {
    await this.unlist(ids);
    for (const id of ids) {
      this.writing.remove('shoes', id);
      this.shoes.set(id, 0);
    }
  }

  /** Remakes all that is derived from the shoes. */
  async rebuild(): Promise<void> {
    this.writing.clear('summaries');
    resetOverview(this.writing);
    for await (const rows of pagesOf(this.writing, 'shoes')) {
      for (const row of rows) {
        this.ledger.serial = Math.max(this.ledger.serial, row.serial);
        if (isVisible(row, this.ledger)) this.list(row, unpackShoe(row.data));
      }
    }
  }
}

export function runEdit<T>(backend: Backend, work: (edit: Edit) => Promise<T>): Promise<T> {
  return backend.write(async (writing) => {
    const edit = new Edit(writing, await readLedger(writing));
    const result = await work(edit);
    await edit.tally.apply(writing);
    writeMeta(writing, 'ledger', edit.ledger);
    return result;
  });
}

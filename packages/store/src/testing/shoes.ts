import { createShoe, dealShoe, type Coup, type SavedShoe } from '@sabot/engine';
import type { Store } from '../store.ts';

const WINNERS = { B: 'banker', P: 'player', T: 'tie' } as const;

export function shoe(id: string, results: string, labels: Partial<SavedShoe> = {}): SavedShoe {
  const coups = [...results].map((letter) => ({ winner: WINNERS[letter as 'B'] }));
  const record = createShoe({ coups });
  return { id, source: 'tracked', table: '', tags: [], notes: '', record, ...labels };
}

/** A whole shoe with every card recorded. */
export function dealtShoe(number: number, labels: Partial<SavedShoe> = {}): SavedShoe {
  const coups = dealShoe({ seed: 7, shoe: number }).coups.map(
    ({ winner, player, banker }): Coup => ({ winner, player, banker }),
  );
  const record = createShoe({ coups, pairsRecorded: true });
  return shoe(`dealt-${number}`, '', { source: 'imported', record, ...labels });
}

export function manyShoes(count: number, prefix = 'many'): SavedShoe[] {
  return Array.from({ length: count }, (_, index) =>
    shoe(`${prefix}-${index}`, index.toString(2).replaceAll('0', 'B').replaceAll('1', 'P')),
  );
}

export function put(store: Store, ...shoes: SavedShoe[]): Promise<void> {
  return store.commit(shoes.map((one) => ({ kind: 'put-shoe', shoe: one, expected: 0 })));
}

export async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

export async function backupOf(store: Store): Promise<Blob> {
  return new Blob((await collect(store.backup())) as BlobPart[]);
}

/** The code that the promise rejects with, or the error's name if it has no such code. */
export function refusal(promise: Promise<unknown>): Promise<string> {
  return promise.then(
    () => 'not refused',
    (error) => (typeof error.code === 'string' ? error.code : error.name),
  );
}

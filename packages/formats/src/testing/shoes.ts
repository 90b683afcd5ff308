import { resultsOf } from '@sabot/engine';
import { readShoes } from '../read.ts';
import type { ReadOptions } from '../types.ts';

/** Each shoe of a file as letters. */
export function resultsIn(input: string | Uint8Array, options?: ReadOptions): string[] {
  return readShoes(input, options).shoes.map(({ record }) => resultsOf(record));
}

/** The coups of a file's first shoe. */
export function coupsIn(input: string | Uint8Array, options?: ReadOptions) {
  return readShoes(input, options).shoes[0]!.record.coups;
}

import { seededRandom } from './random.ts';

/** Stored beside every seed: it names the shuffle that the seed was drawn for. */
export const SHUFFLE_VERSION = 1;

/** The shuffled shoe as indices into `DECK`. The caller has checked the arguments. */
export function shuffleCodes(seed: bigint, shoe: number, decks: number): Uint8Array {
  const random = seededRandom(BigInt.asUintN(64, seed + BigInt(shoe) * 0x9e3779b97f4a7c15n));
  const codes = new Uint8Array(decks * 52);
  for (let index = 0; index < codes.length; index++) {
    const other = Math.floor(random() * (index + 1));
    codes[index] = codes[other] ?? 0;
    codes[other] = index % 52;
  }
  return codes;
}

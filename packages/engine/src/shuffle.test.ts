import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DECK } from './cards.ts';
import { MAX_SEED } from './random.ts';
import { drawBelow, drawPicks, placeCards, SHUFFLE_VERSION, shuffleCodes } from './shuffle.ts';

/** The shuffle as the manual words it, in BigInt and with no short cuts. */
function plainShuffle(seed: bigint, shoe: number, decks: number): number[] {
  const M = 2n ** 32n;
  let [a, b, c, d] = [seed % M, seed / M, BigInt(shoe) % M, (BigInt(shoe) / M) * 2048n];
  const next = () => {
    const word = (a + b + d) % M;
    [a, b, c, d] = [b ^ (b / 512n), (c * 9n) % M, (c * 2n ** 21n + c / 2048n + word) % M, d + 1n];
    return Number(word);
  };
  for (let step = 0; step < 16; step++) next();
  const picks: number[] = [];
  while (picks.length < decks * 52) {
    const word = next();
    const size = decks * 52 - picks.length;
    const halves = [
      [Math.floor(word / 65536), size],
      [word % 65536, size - 1],
    ] as const;
    if (halves.some(([bits, bound]) => (bits * bound) % 65536 < 65536 % bound)) continue;
    picks.push(...halves.map(([bits, bound]) => Math.floor((bits * bound) / 65536)));
  }
  const cards = picks.map((_, place) => Math.floor(place / decks));
  picks.reverse().forEach((pick, at) => ([cards[at], cards[pick]] = [cards[pick]!, cards[at]!]));
  return cards;
}

/** How many standard deviations a table of counts lies from being level. */
function unevenness(counts: Uint32Array, freedom: number): number {
  const expected = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(chiSquare - freedom) / Math.sqrt(2 * freedom);
}

type Shuffle = (shoe: number) => ArrayLike<number>;
const SHOES = 60_000;

function cardByPlace(shuffle: Shuffle): number {
  const counts = new Uint32Array(52 * 52);
  for (let shoe = 0; shoe < SHOES; shoe++) {
    const cards = shuffle(shoe);
    for (let place = 0; place < 52; place++) counts[place * 52 + cards[place]!]!++;
  }
  return unevenness(counts, 51 * 52);
}

function tampered(change: (pick: number, place: number) => number): Shuffle {
  const picks = new Uint16Array(52);
  return (shoe) => {
    drawPicks(1n, shoe, picks, 52);
    return placeCards(picks.map(change), 52, 1);
  };
}

describe('the shuffle', () => {
  test('is frozen', () => {
    const top = (seed: bigint, shoe: number, decks: number) =>
      Array.from(shuffleCodes(seed, shoe, decks).slice(0, 10), (code) => DECK[code]).join(' ');
    expect(SHUFFLE_VERSION).toBe(1);
    expect(top(0n, 0, 8)).toMatchInlineSnapshot(`"Jd Jd 10h 5h Kh 4h Qc 7h As 2h"`);
    expect(top(1n, 1, 1)).toMatchInlineSnapshot(`"Jc 5s Qh 10c 7c 4h 9c 8c 4c 9s"`);
    expect(top(42n, 2 ** 32, 6)).toMatchInlineSnapshot(`"3c 4h Jc Ah 7s 7d 2s 6h 7h 4h"`);
    expect(top(MAX_SEED, Number.MAX_SAFE_INTEGER, 12)).toMatchInlineSnapshot(
      `"Ad 7d Jc 10c 3h Ah Ac Qd 9d 6s"`,
    );
  });

  test('equals a plain implementation for any seed, shoe and deck count', () => {
    const shoes = fc.oneof(fc.nat(), fc.maxSafeNat());
    const decks = fc.integer({ min: 1, max: 12 });
    fc.assert(
      fc.property(fc.bigInt(0n, MAX_SEED), shoes, decks, (...given) => {
        expect([...shuffleCodes(...given)]).toEqual(plainShuffle(...given));
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('exact fairness, given fair bits', () => {
  test('every bound up to twelve decks gives each pick the same number of inputs', () => {
    for (let bound = 1; bound <= 624; bound++) {
      const counts = new Uint32Array(bound + 1);
      for (let bits = 0; bits < 65536; bits++) counts[drawBelow(bits, bound) + 1]!++;
      expect([...new Set(counts.slice(1))]).toEqual([Math.floor(65536 / bound)]);
    }
  });

  test('the 720 sets of picks for six cards give the 720 orders', () => {
    const orders = new Set<string>();
    for (let index = 0; index < 720; index++) {
      const picks = [1, 1, 2, 6, 24, 120].map((step, at) => Math.floor(index / step) % (at + 1));
      const order = placeCards(Uint16Array.from(picks), 6, 1);
      expect([...order.toSorted()]).toEqual([0, 1, 2, 3, 4, 5]);
      orders.add(order.join());
    }
    expect(orders.size).toBe(720);
  });
});

describe('fairness of the generator', () => {
  test('every card is as likely in every place, over shoes and over seeds', () => {
    expect(cardByPlace((shoe) => shuffleCodes(1n, shoe, 1))).toBeLessThan(4);
    expect(cardByPlace((seed) => shuffleCodes(BigInt(seed), 0, 1))).toBeLessThan(4);
  });

  test('the same measure catches a card that never stays put, and picks made from 8 bits', () => {
    expect(cardByPlace(tampered((pick, at) => (pick === at ? 0 : pick)))).toBeGreaterThan(20);
    let byte = 0;
    const coarse = tampered((_, at) => {
      byte = (Math.imul(byte, 1664525) + 1013904223) >>> 0;
      return (byte >>> 24) % (at + 1);
    });
    expect(cardByPlace(coarse)).toBeGreaterThan(8);
  });

  test('the first picks of a shoe tell nothing of a shoe whose seed or number is one bit away', () => {
    const [first, second] = [new Uint16Array(8), new Uint16Array(8)];
    for (let bit = 0; bit < 64 + 53; bit++) {
      const counts = new Uint32Array(64);
      for (let shoe = 0, trials = 0; trials < 2000; shoe++) {
        const other = bit < 64 ? shoe : Number(BigInt(shoe) ^ (1n << BigInt(bit - 64)));
        if (other < shoe) continue;
        drawPicks(0n, shoe, first, 8);
        drawPicks(bit < 64 ? 1n << BigInt(bit) : 0n, other, second, 8);
        counts[first[7]! * 8 + second[7]!]!++;
        trials++;
      }
      expect(unevenness(counts, 63), `bit ${bit}`).toBeLessThan(4.5);
    }
  });
});

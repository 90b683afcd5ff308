import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  burnCards,
  dealCards,
  dealOrder,
  dealShoe,
  DECK,
  FRENCH_PROCEDURE,
  isLastCoup,
  parseCards,
  shuffleShoe,
  STANDARD_PROCEDURE,
} from './index.ts';

test('cards go Player, Banker, Player, Banker', () => {
  const { coups, unused } = dealCards(parseCards('A 2 3 4 5 6 7'));
  expect(coups).toEqual([
    {
      player: ['A', '3', '5'],
      banker: ['2', '4'],
      playerTotal: 9,
      bankerTotal: 6,
      winner: 'player',
    },
  ]);
  expect(unused).toEqual(['6', '7']);
});

test('the shown card burns its value, and a court burns ten', () => {
  const rest = Array(20).fill('2');
  expect(burnCards(['3', ...rest], STANDARD_PROCEDURE).faceDown).toHaveLength(3);
  expect(burnCards(['Q', ...rest], STANDARD_PROCEDURE).faceDown).toHaveLength(10);
  expect(burnCards(rest, { ...STANDARD_PROCEDURE, burn: 4 })).toEqual({
    shown: null,
    faceDown: ['2', '2', '2', '2'],
  });
  expect(burnCards(rest, { ...STANDARD_PROCEDURE, burn: 'none' })).toEqual({
    shown: null,
    faceDown: [],
  });
});

test('one more coup follows the cut card, unless it was first out', () => {
  expect(isLastCoup(STANDARD_PROCEDURE, 15, 6)).toBe(false);
  expect(isLastCoup(STANDARD_PROCEDURE, 14, 4)).toBe(true);
  expect(isLastCoup(FRENCH_PROCEDURE, 14, 4)).toBe(false);
  expect(isLastCoup(FRENCH_PROCEDURE, 13, 4)).toBe(true);
});

test.each([
  ['the standard procedure', { decks: 8 }, 81.28],
  ['the French procedure', { decks: 6, procedure: FRENCH_PROCEDURE }, 60.24],
])('%s averages its published number of coups', (_, options, published) => {
  const shoes = 4000;
  let coups = 0;
  for (let shoe = 0; shoe < shoes; shoe++)
    coups += dealShoe({ seed: 1, shoe, ...options }).coups.length;
  // Four standard errors; a shoe's length has a deviation of about 1.6.
  expect(Math.abs(coups / shoes - published)).toBeLessThan(0.1);
});

test('a cut moves cards from the front to the back', () => {
  const whole = shuffleShoe({ seed: 5 });
  expect(shuffleShoe({ seed: 5, cut: 100 })).toEqual([...whole.slice(100), ...whole.slice(0, 100)]);
});

test('burn, coups and unused cards make up the whole shoe, which its record deals again', () => {
  const options = fc.record({
    seed: fc.bigInt({ min: 0n, max: 2n ** 64n - 1n }),
    shoe: fc.maxSafeNat(),
    decks: fc.integer({ min: 1, max: 12 }),
    cut: fc.nat(51),
    procedure: fc.record({
      burn: fc.oneof(fc.constantFrom('none', 'by-value'), fc.nat(20)),
      cutDepth: fc.nat(26),
      lastCoup: fc.constantFrom('one-more', 'finish'),
    }),
  });
  fc.assert(
    fc.property(options, (chosen) => {
      const { burn, coups, unused, record } = dealShoe(chosen);
      const dealt = coups.flatMap((coup) => dealOrder(coup).map(({ card }) => card));
      const cards = [...(burn.shown ? [burn.shown] : []), ...burn.faceDown, ...dealt, ...unused];
      expect(cards).toEqual(shuffleShoe(chosen));
      expect(cards.toSorted()).toEqual(Array(chosen.decks).fill(DECK).flat().sort());
      expect(dealShoe({ ...record.origin, decks: record.decks }).record).toEqual(record);
    }),
    { seed: 3, numRuns: 60 },
  );
});

test.each([
  [{ seed: -1 }, /a seed is a whole number/],
  [{ seed: '18446744073709551616' }, /a seed is a whole number/],
  [{ seed: 2 ** 53 }, /a seed is a whole number/],
  [{ seed: 1, decks: 13 }, /decks must be a whole number from 1 to 12/],
  [{ seed: 1, cut: 416 }, /cut must be a whole number from 0 to 415/],
  [{ seed: 1, decks: 1, procedure: { cutDepth: 40 } }, /cutDepth must be/],
])('%o is refused', (options, message) => {
  expect(() => dealShoe(options)).toThrow(message);
});

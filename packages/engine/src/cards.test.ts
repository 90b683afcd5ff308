import { expect, test } from 'vitest';
import {
  cardValue,
  DECK,
  handTotal,
  isNatural,
  isPair,
  parseCard,
  parseCards,
  RANKS,
} from './index.ts';

test('an ace counts 1, two to nine their face, tens and courts 0', () => {
  expect(RANKS.map(cardValue)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0]);
});

test('a total is the sum modulo ten, and only two cards make a natural', () => {
  expect(handTotal(['9', '8h', 'K'])).toBe(7);
  expect(isNatural(['9', '9'])).toBe(true);
  expect(isNatural(['2', '3', '4'])).toBe(false);
  expect(isNatural(['9'])).toBe(false);
});

test('a pair is two first cards of one rank, whatever is drawn', () => {
  expect(isPair(['2', '2', '5'])).toBe(true);
  expect(isPair(['10', 'K'])).toBe(false);
  expect(isPair(['2', '5', '5'])).toBe(false);
});

test('a ten-value of unknown rank leaves a pair open only beside another ten-value', () => {
  expect(isPair(['0', 'K'])).toBeNull();
  expect(isPair(['0', '4'])).toBe(false);
});

test('every card reads back in either case, and 1 and T are spellings of ace and ten', () => {
  expect(new Set(DECK).size).toBe(52);
  expect(DECK.map((card) => parseCard(card.toUpperCase()))).toEqual(DECK);
  expect(parseCards('1, t;kH')).toEqual(['A', '10', 'Kh']);
});

test.each(['', '11', 'Kx', 'h', '0', 'constructor'])('"%s" is not a card', (text) => {
  expect(() => parseCard(text)).toThrow(expect.objectContaining({ code: 'unknown-card' }));
});

test('a bad card in a list is named with its position', () => {
  expect(() => parseCards('A 2 Z')).toThrow(/card 3: "Z" is not a card/);
});

import { expect, test } from 'vitest';
import { DECK, parseCards } from '../cards.ts';
import { createShoe } from '../record.ts';
import { coupOf, errorOf } from '../testing/helpers.ts';
import type { Card } from '../types.ts';
import { cardRefusal, fullShoe, removeCards, shoeComposition } from './composition.ts';
import { cardCount, COUNT_SYSTEMS } from './count-systems.ts';

test('the burn card, other cards and a half-entered coup leave the pool; unseen cards stay', () => {
  const coups = [
    { ...coupOf('9 Kh / 4 3'), otherCards: ['0' as const] },
    { winner: 'tie' as const },
  ];
  const left = shoeComposition(createShoe({ burnCard: '9s', coups }), ['A']);
  expect(left).toMatchObject({
    unseen: 409,
    coups: 2,
    coupsWithCards: 1,
    unsuited: 5,
    unranked: 1,
  });
  expect(left.byRank).toMatchObject({ '9': 30, K: 31, A: 31, Q: 32 });
  expect(left.byValue[0]).toBe(126);
  expect(left.penetration).toBeCloseTo(7 / 416, 15);
});

test('a 33rd ace is refused with its place and cause', () => {
  const error = errorOf(() => removeCards(fullShoe(8), Array<Card>(33).fill('A')));
  expect(error.message).toBe('card 33: 8 decks hold only 32 cards of rank A, and none is left');
  expect(error.details).toEqual({ card: 'A', held: 32, decks: 8, position: 33 });
});

test('a card can run out by suit, by rank or among the tens', () => {
  const after = (cards: Card[], card: Card) => cardRefusal(removeCards(fullShoe(1), cards), card);
  expect(after(['Kh'], 'Kh')?.code).toBe('card-exhausted');
  expect(after(['Kh'], 'K')).toBeNull();
  expect(after(['Kh', 'K', 'K', 'K'], 'Ks')?.code).toBe('rank-exhausted');
  expect(after(Array<Card>(16).fill('0'), 'Q')?.code).toBe('tens-exhausted');
});

test('a record with too many of a card still has a composition', () => {
  const coups = [coupOf('A A / A A A')];
  expect(shoeComposition(createShoe({ decks: 1, coups }))).toMatchObject({
    unseen: 48,
    impossibleCards: 1,
  });
});

test('counts are balanced, and trigger at the true count and not before', () => {
  const { dragon7, panda8 } = COUNT_SYSTEMS;
  for (const system of [dragon7, panda8]) {
    expect(cardCount(removeCards(fullShoe(8), DECK), system).running).toBe(0);
  }
  const seen = removeCards(fullShoe(8), parseCards('9 8 4 K A'));
  expect(cardCount(seen, dragon7)).toEqual({ running: 3, trueCount: 156 / 411, triggered: false });
  expect(cardCount(seen, panda8).running).toBe(2);
  const oneDeckLeft = removeCards(fullShoe(2), [...DECK.filter((card) => card !== '4s'), '8']);
  expect(cardCount(oneDeckLeft, { ...dragon7, trigger: 3 }).triggered).toBe(true);
  expect(cardCount(oneDeckLeft, dragon7)).toEqual({ running: 3, trueCount: 3, triggered: false });
});

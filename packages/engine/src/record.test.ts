import { expect, test } from 'vitest';
import { countShoe, coupFacts, createShoe, resultsOf, winningTotal } from './index.ts';

test('a coup with only a winner leaves all else unknown', () => {
  expect(coupFacts({ winner: 'banker' }).player).toEqual({
    cards: null,
    total: null,
    cardCount: null,
    pair: null,
    natural: null,
  });
});

test('an unmarked coup means no pair only in a shoe whose pairs were recorded', () => {
  expect(coupFacts({ winner: 'banker' }, { pairsRecorded: true }).player.pair).toBe(false);
});

test('cards give totals, pairs and naturals', () => {
  expect(
    coupFacts({ winner: 'banker', player: ['2', '3'], banker: ['4', '4'] }).banker,
  ).toMatchObject({ total: 8, cardCount: 2, pair: true, natural: true });
});

test('a total of 9 may or may not be a natural; a total of 7 is not', () => {
  const facts = coupFacts({ winner: 'player', playerTotal: 9, bankerTotal: 7 });
  expect([facts.player.natural, facts.banker.natural]).toEqual([null, false]);
});

test('one total of a tie gives the other, and zero is a total', () => {
  expect(coupFacts({ winner: 'tie', playerTotal: 0 }).banker.total).toBe(0);
  expect(winningTotal({ winner: 'tie', bankerTotal: 0 })).toBe(0);
  expect(winningTotal({ winner: 'player', bankerTotal: 3 })).toBeNull();
});

test('each count says how many coups it rests on', () => {
  const shoe = createShoe({
    coups: [{ winner: 'tie' }, { winner: 'banker', player: ['2', '3'], banker: ['4', '4'] }],
  });
  expect(resultsOf(shoe)).toBe('TB');
  expect(countShoe(shoe)).toEqual({
    coups: 2,
    wins: { banker: 1, player: 0, tie: 1 },
    pairs: { banker: { count: 1, known: 1 }, player: { count: 0, known: 1 } },
    naturals: { count: 1, known: 1 },
  });
});

test('totals alone do not count towards naturals, even when they rule one out', () => {
  const shoe = createShoe({ coups: [{ winner: 'banker', playerTotal: 2, bankerTotal: 5 }] });
  expect(countShoe(shoe).naturals).toEqual({ count: 0, known: 0 });
});

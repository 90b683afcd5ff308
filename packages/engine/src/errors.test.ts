import { expect, test } from 'vitest';
import { cardValue, parseSeed, resolveRules, SabotError, solveBanque } from './index.ts';

const unprintable = JSON.parse('{"toString": 1}');

test.each([
  ['a number', () => resolveRules({ decks: unprintable })],
  ['a choice', () => resolveRules({ variant: unprintable })],
  ['a version', () => resolveRules({ version: unprintable })],
  ['a percentage', () => resolveRules({ commission: { percent: unprintable } })],
  ['a pay-out', () => resolveRules({ payTables: { dragon7: [[unprintable]] } })],
  ['a seed', () => parseSeed(unprintable)],
  ['a card', () => cardValue(unprintable)],
  ['a split', () => solveBanque({ split: unprintable })],
])('JSON that cannot be printed, in place of %s, is refused like any other', (_, read) => {
  expect(read).toThrow(SabotError);
});
